// What the window tells and offers: verdicts, warnings and their remedies, the finder, the catalogue, and progress.
#include <fmt/ranges.h>

#include <thread>

#include "core/embedded.h"
#include "gpu/command_test.h"
#include "ui/commands/actions.h"
#include "ui/commands/finder.h"
#include "ui/commands/warnings.h"

namespace ember {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;

class GuidanceTest : public CommandTest {
protected:
    void mend(std::string_view warning) {
        wait(0);
        ASSERT_THAT(ui::standingWarnings(*state), ElementsAre(Key(warning)));
        ui::standingWarnings(*state).at(warning).remedies.at(0).run(*state);
        must(editor->finishSeek());
        wait(0);
        EXPECT_FALSE(ui::standingWarnings(*state).contains(warning));
    }
    void finishCatalogue() {
        for (state->updateCatalogue(); state->catalogue.isBusy(); state->updateCatalogue())
            std::this_thread::yield();
    }
    std::string best(std::string_view words) {
        const std::vector<ui::Finding> found = ui::findAnything(*state, words);
        return found.empty() ? "" : fmt::format("{} {}", found[0].kind, found[0].title);
    }
};

TEST_F(GuidanceTest, OnlyWhatWasAliveDiesOutAndTheCountAgrees) {
    startEmpty();
    editor->setPacing(engine::Pacing::Live);
    wait(1);
    ASSERT_TRUE(engine->cycle());
    EXPECT_FALSE(editor->verdict());
    stamp("diehard");
    while (!editor->verdict() && generation() < 1000) wait(0.5);
    EXPECT_EQ(editor->verdict().value().text(), "died out");
    EXPECT_EQ(editor->populationLog().latest().population, 0);
    run("undo");
    run("undo");
    wait(1);
    EXPECT_FALSE(editor->verdict());
}

TEST_F(GuidanceTest, ALongJumpLeavesACurveInTheLog) {
    for (const char* kernel : {"packed", "hashlife"}) {
        start({.pattern = must(openSource("acorn"))}, {{"world.kernel", kernel}, {"time.paused", "true"}});
        must(editor->goTo(5206));
        must(editor->finishSeek());
        wait(0);
        const std::vector<sim::Census>& samples = editor->populationLog().samples();
        for (std::size_t i = 1; i < samples.size(); ++i)
            EXPECT_LE(samples[i].generation - samples[i - 1].generation, 5206 / 32) << kernel;
        // The acorn's published lifespan and final population.
        EXPECT_EQ(std::tuple(samples.back().generation, samples.back().population), std::tuple(5206, 633));
    }
}

TEST_F(GuidanceTest, TheLogSpansTheWholeRunInBoundedRoom) {
    start({.pattern = must(openSource("gosper-gun"))}, {{"world.kernel", "hashlife"}});
    world::PopulationLog log(device());
    for (int i = 0; i <= 3000; ++i) {
        log.poll(engine->simulation());
        must(engine->stepUnseen(30));
    }
    ASSERT_LE(log.samples().size(), 2048);
    EXPECT_EQ(std::tuple(log.samples().front().generation, log.latest().generation), std::tuple(0, 90'000));
    std::int64_t previous = 0;
    for (const sim::Census& sample : log.samples()) {
        EXPECT_EQ(sample.population, 36 + sample.generation / 6);  // A glider of five cells every 30 generations.
        EXPECT_LT(sample.generation - std::exchange(previous, sample.generation), 300);
    }
}

TEST_F(GuidanceTest, AGunThatHasShotItselfIsRunAgainWithNoEdges) {
    start({.pattern = must(openSource("gosper-gun")), .size = Extent{64, 64}});
    EXPECT_THAT(ui::standingWarnings(*state), IsEmpty());
    must(editor->goTo(600));
    must(editor->finishSeek());
    ASSERT_NE(engine->simulation().census().population, 36 + 100);
    mend("edge");
    EXPECT_EQ(std::tuple(generation(), engine->simulation().census().population), std::tuple(600, 36 + 100));
}

TEST_F(GuidanceTest, RemovingTheEdgesTooLateSaysSo) {
    start({.pattern = must(openSource("glider")), .size = Extent{20, 20}}, {{"time.history", "0"}});
    must(editor->goTo(200));
    must(editor->finishSeek());
    run("remove edges");
    EXPECT_THAT(state->message.text, HasSubstr("could not be run again"));
}

TEST_F(GuidanceTest, EachWarningsButtonMendsItsCause) {
    start({.pattern = must(openSource("glider"))}, {{"time.paused", "true"}, {"flat.x", "900"}});
    mend("out of view");
    EXPECT_TRUE(inView().contains(bounds()));

    start({.size = Extent{4096, 4096}}, {{"time.paused", "true"}, {"time.history", "1"}});
    mend("no undo");

    start({.pattern = must(openSource("glider"))},
          {{"time.paused", "true"}, {"view.shape", "teapot"}, {"fire.model", "none"}});
    ASSERT_TRUE(ui::openFile(*state, folder.write("wide.rle", "2o3000b2o$2o3000b2o!")));
    mend("specks");
    EXPECT_TRUE(inView().contains(bounds()));
}

TEST_F(GuidanceTest, APastedPatternOffersItsRuleOrToBeOpened) {
    startEmpty();
    clipboard = "x = 3, y = 1, rule = B36/S23\n3o!";
    run("paste");
    ui::Remedy remedy = state->message.remedies.at(0);
    remedy.run(*state);
    EXPECT_EQ(engine->simulation().spec().rule.name, "B36/S23");

    clipboard = "2o$2o20000$20000b2o$20000b2o!";
    run("paste");
    remedy = state->message.remedies.at(0);
    remedy.run(*state);
    EXPECT_EQ(bounds().extent(), (Extent{20002, 20003}));
}

TEST_F(GuidanceTest, TheExactViewShowsTheSameCellsAndLeavesTheLookAsItWas) {
    for (const Edges edges : {Edges::Wrap, Edges::Grow}) {
        start({.size = Extent{100, 80}, .edges = edges}, {{"view.shape", "teapot"},
                                                          {"fire.model", "none"},
                                                          {"camera.yaw", "70"},
                                                          {"mapping.offset_v", "0.3"},
                                                          {"filter.sepia", "1"},
                                                          {"time.paused", "true"}});
        const Topology topology = engine->simulation().spec().topology();
        const auto middle = [&] { return topology.canonical(editor->viewport().middleCell()).value(); };
        const render::LookSettings look = engine->settings().look;
        const Point onTeapot = middle();
        ASSERT_NE(onTeapot, Point{});
        run("exact view");
        EXPECT_EQ(middle(), onTeapot);
        EXPECT_EQ(engine->settings().look.filters, scene::Settings().look.filters);
        run("exact view");
        wait(0);
        EXPECT_EQ(std::tuple(engine->settings().look == look, middle()), std::tuple(true, onTeapot));

        run("exact view");
        engine->settings().look.flat.x += 7;
        run("exact view");
        wait(0);
        EXPECT_EQ(middle(), topology.canonical(onTeapot + Point{7, 0}));
    }
}

TEST_F(GuidanceTest, TheFinderFindsEachCommandSettingLookPatternAndRuleByItsName) {
    startEmpty();
    const auto finds = [this](std::string_view words, std::string_view kind) {
        const std::vector<ui::Finding> found = ui::findAnything(*state, words);
        return std::ranges::count(found, kind, &ui::Finding::kind) > 0;
    };
    for (const ui::Command& command : ui::commands())
        EXPECT_EQ(best(command.label), fmt::format("Command {}", command.label));
    for (const scene::Setting& setting : state->settingList.all())
        EXPECT_TRUE(finds(setting.name, "Setting")) << setting.name;
    for (const scene::Preset& preset : scene::presets()) EXPECT_TRUE(finds(preset.name, "Look")) << preset.name;
    for (const LibraryEntry& entry : patternLibrary()) EXPECT_EQ(best(entry.name), "Open " + entry.name);
    for (const NamedRule& rule : namedRules()) EXPECT_TRUE(finds(rule.name, "Rule")) << rule.name;
    EXPECT_EQ(best("  GOSPER gun "), "Open gosper-gun");
    EXPECT_EQ(best("blue flame"), "Look Blue flames");
    EXPECT_EQ(best("23/36"), "Rule B36/S23");
    EXPECT_EQ(best("1e3"), "Go to Generation 1,000");
    EXPECT_EQ(best("xyzzy"), "");

    ui::findAnything(*state, "diehard").at(0).run(*state);
    EXPECT_EQ(engine->simulation().census().population, 7);
}

TEST_F(GuidanceTest, TheCatalogueListsAFoldersPatternsWithTheirPictures) {
    startEmpty();
    folder.write("mine/b.RLE", "#N Two blocks\r\n2o500b2o$2o500b2o!");
    folder.write("mine/deeper/a.cells", "OOO\n");
    folder.write("mine/broken.rle", "x = 1, y = 1, rule = nonsense\no!");
    folder.write("mine/notes.txt", "o!");
    folder.write("mine/.hidden/c.rle", "o!");
    state->preferences.patternFolders = {folder.path / "mine", folder.path / "gone"};
    finishCatalogue();
    std::vector<editor::PatternCatalogue::Entry> own;
    std::vector<std::string> names;
    for (const auto& entry : state->catalogue.entries()) {
        if (!entry.group.starts_with("mine")) continue;
        own.push_back(entry);
        names.push_back(entry.group + ":" + entry.name);
        EXPECT_EQ(state->catalogue.preview(entry), nullptr);
    }
    ASSERT_THAT(names, ElementsAre("mine:b", "mine:broken", "mine/deeper:a"));
    finishCatalogue();
    EXPECT_THAT(errorOf(*state->catalogue.preview(own[1])), HasSubstr("nonsense"));
    const editor::PatternPreview blocks = must(*state->catalogue.preview(own[0]));
    EXPECT_EQ(std::tuple(blocks.info.name, blocks.population, blocks.bounds.width),
              std::tuple("Two blocks", 8, 504));
    const Box lit = litBox(blocks.thumbnail);
    EXPECT_TRUE(lit.width > blocks.thumbnail.size.width / 2 && lit.height <= 2)
        << "both blocks show, however small";
}

TEST(Thumbnails, EveryPresetHasOne) {
    for (const scene::Preset& preset : scene::presets())
        EXPECT_TRUE(decodePicture(embeddedFile("assets/thumbnails/" + preset.name + ".jpg").value_or("")))
            << preset.name << ": run scripts/thumbnails";
}

TEST_F(GuidanceTest, ACancelledOpenOrSaveLosesNothing) {
    std::string rows;
    for (int row = 0; row < 400; ++row)
        rows += fmt::format("{}$\n", fmt::join(std::vector<std::string>(200, "ob"), ""));
    const auto file = folder.write("large.rle", rows + "!");
    for (const char* kernel : {"tiled", "hashlife"}) {
        for (const std::string_view stage : {"Opening", "Saving"}) {
            start({.pattern = must(openSource("glider"))}, {{"world.kernel", kernel}});
            const std::uint64_t before = hash();
            mayGoOn = [stage](const ui::Progress& progress) { return !progress.what.starts_with(stage); };
            EXPECT_FALSE(stage == "Opening" ? ui::openFile(*state, file) : ui::saveFile(*state, file))
                << kernel << stage;
            EXPECT_EQ(std::tuple(state->message.text, hash(), std::filesystem::file_size(file)),
                      std::tuple("Cancelled.", before, rows.size() + 1));
        }
    }
}

TEST_F(GuidanceTest, AFrameWhoseShadersWereLeftOutSpoilsNoLaterOne) {
    const Extent size{96, 54};
    const Assignments look{{"view.shape", "teapot"},
                           {"fire.model", "none"},
                           {"embers.count", "0"},
                           {"time.paused", "true"},
                           {"finish.dither", "false"}};
    engine::Engine first = engineOf("classic", {.size = Extent{64, 64}}, look);
    int allowed = 2;
    device().mayCompile = [&allowed](const gl::ShaderRecipe& recipe) {
        return !recipe.file.starts_with("render/") || allowed-- > 0;
    };
    const Picture spoilt = pictureAfter(first, 0, size);
    device().mayCompile = nullptr;
    first.viewport().discardPicture();
    const Picture mended = pictureAfter(first, 0, size);

    engine::Engine second = engineOf("classic", {.size = Extent{64, 64}}, look);
    EXPECT_EQ(mended.bytes, pictureAfter(second, 0, size).bytes);
    EXPECT_NE(mended.bytes, spoilt.bytes);
}

}  // namespace
}  // namespace ember
