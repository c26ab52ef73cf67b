#include <fmt/ranges.h>

#include "editor/editor.h"
#include "gpu/engine_test.h"
#include "scene/saving.h"

namespace ember {
namespace {

using testing::HasSubstr;

std::string complaintAbout(std::string_view text) {
    return errorOf(scene::parseScene(text, "s.toml"));
}

TEST(Scene, AMistakeIsNamedWithItsLineAndTheNearestKey) {
    EXPECT_THAT(complaintAbout("[fire]\n\ncoolling = 1"),
                testing::MatchesRegex("s.toml:3:.*nearest is fire.cooling"));
    EXPECT_THAT(complaintAbout("[grid]\nsise = 64"), testing::MatchesRegex("s.toml:2:.*nearest is grid.size"));
    EXPECT_THAT(complaintAbout("[world]\nrule = 'B3/S23'"), HasSubstr("nearest is grid.rule"));
    EXPECT_THAT(complaintAbout("rule = 'B3/S23'"), HasSubstr("nearest is grid.rule"));
    EXPECT_THAT(complaintAbout("\nfire.cooling = 9"),
                testing::MatchesRegex("s.toml:2:.*fire.cooling must be 0.1 to 4.*"));
    EXPECT_THAT(complaintAbout("camera.yaw = nan"), HasSubstr("camera.yaw must be"));
    EXPECT_THAT(complaintAbout("a title\n[fire]"), testing::StartsWith("s.toml:1:"));
    EXPECT_THAT(complaintAbout("[grid]\ncells = '''\nx = 3, y = 3\nbo$2b?o!\n'''"),
                testing::StartsWith("s.toml:4:6:"));
    EXPECT_THAT(complaintAbout("format = 99\nfuture = 1"), HasSubstr("newer emberlife"));
    EXPECT_THAT(complaintAbout("mesh.data = '3 3 1 0 0'"), HasSubstr("damaged"));
    EXPECT_THAT(complaintAbout(fmt::format("{} = 1", fmt::join(std::vector(200'000, 'a'), "."))),
                HasSubstr("dots"));
    EXPECT_THAT(complaintAbout("[[keyframe]]\nsecond = 1\ncamera.yow = 3"),
                testing::MatchesRegex("s.toml:3:.*camera.yaw"));
    EXPECT_THAT(complaintAbout("[[keyframe]]\ncamera.yaw = 3"), HasSubstr("which second"));
    EXPECT_THAT(complaintAbout("[keyframe]\nsecond = 3"), HasSubstr("[[keyframe]]"));
    EXPECT_THAT(complaintAbout("[[event]]\nsecond = 1\nstamp = 'glidr'"),
                testing::MatchesRegex("s.toml:3:.*list patterns.*"));
    EXPECT_THAT(complaintAbout("[[event]]\nsecond = 1\nrule = 'B9'"), testing::StartsWith("s.toml:3:"));
}

TEST(Scene, ABomCrlfAndLetterCaseChangeNothing) {
    const scene::Scene scene = must(scene::parseScene(
        "\xEF\xBB\xBF\r\n[View]\r\nShape = 'Flat'\r\n[GRID]\r\ncells = '''\r\nbo$\r\n3o!\r\n'''\r\n", "s"));
    scene::Settings settings;
    settings.assign(scene.values);
    EXPECT_EQ(settings.look.view, render::ViewKind::Flat);
    EXPECT_EQ(drawing(cellsOf(scene.world.pattern.value_or(Pattern{}))), ".o./ooo");
}

TEST_F(EngineTest, ASceneReopensWithTheSameCellsAndEverySetting) {
    std::mt19937 random(3);
    const Pattern odd = must(patternOf("#N Caf\xE9 '''\x01\n#CXRLE Pos=5,-7 Gen=41\nb2o$2o$bo!"));
    for (const WorldRequest& request : {WorldRequest{.rule = must(parseRule("345/2/7:P130,33"))},
                                        {.rule = must(parseRule("B017/S01")), .size = Extent{33, 20}},
                                        {.pattern = odd, .edges = Edges::Grow},
                                        {.size = Extent{8192, 2100}}}) {
        auto saved = engineOf("teapot", request);
        must(saved.stepUnseen(7));
        const scene::SettingList list = saved.settings().list();
        for (const scene::Setting& setting : list.all()) {
            const double share = between(random, 1, 9999) / 10007.0;
            if (setting.group() == "world" || scene::isOfTheMachine(setting)) continue;
            if (std::holds_alternative<double>(setting.initial))
                setting.set(std::lerp(setting.range.low, setting.range.high, share));
            if (std::holds_alternative<glm::vec3>(setting.initial)) setting.set(glm::vec3(share));
            if (const auto* flag = std::get_if<bool>(&setting.initial)) setting.set(!*flag);
        }
        auto reopened = engineOf("fire", {.size = Extent{8, 8}});
        open(reopened, must(scene::parseScene(must(scene::sceneText(saved.contents())), "scene")));
        const scene::SettingList after = reopened.settings().list();
        for (std::size_t i = 0; i < list.all().size(); ++i)
            EXPECT_EQ(after.all()[i].get(), list.all()[i].get()) << list.all()[i].name;
        EXPECT_EQ(reopened.viewport().subject().pattern, saved.viewport().subject().pattern);
        for (engine::Engine* engine : {&saved, &reopened}) must(engine->stepUnseen(30));
        EXPECT_EQ(reopened.simulation().census().hash, saved.simulation().census().hash);
        EXPECT_EQ(reopened.simulation().spec().generation, saved.simulation().spec().generation);
    }
}

TEST_F(EngineTest, DroppedFilesOpenAndAMeshTravelsInItsScene) {
    const ScratchFolder folder;
    auto engine = engineOf("teapot", {.size = Extent{64, 64}}, {{"fire.model", "none"}});
    editor::Editor editor(engine);
    must(editor.open(must(scene::openScene(folder.write("a b.rle", "9o$9o$9o!").string()))));
    must(editor.open(
        must(scene::openScene(folder.write("wedge.OBJ", "v 0 0 0\nv 3 0 0\nv 1 2 0.3\nf 1 2 3\n").string()))));
    EXPECT_FALSE(editor.open(must(scene::openScene(
        folder.write("bad.toml", "view.shape = 'flat'\ngrid.size = 2\ngrid.cells = '9o!'").string()))));
    EXPECT_EQ(engine.simulation().census().population, 27);
    EXPECT_EQ(engine.settings().look.view, render::ViewKind::Mesh);

    must(scene::saveAs(folder.path / "all.toml", engine.contents()));
    auto other = engineOf("classic", {.size = Extent{8, 8}});
    must(editor::Editor(other).open(must(scene::openScene((folder.path / "all.toml").string()))));
    EXPECT_TRUE(pictureAfter(other, 0, {96, 54}).bytes == pictureAfter(engine, 0, {96, 54}).bytes);
}

}  // namespace
}  // namespace ember
