#include "editor/editor.h"

#include <fstream>
#include <set>

#include "core/files/library.h"
#include "core/reference.h"
#include "core/stamp.h"
#include "engine/shader_folder.h"
#include "gpu/engine_test.h"
#include "scene/presets.h"
#include "world/edits.h"

namespace ember {
namespace {

using testing::HasSubstr;

class EditorTest : public EngineTest {
protected:
    void start(std::string_view preset, const WorldRequest& request, const Assignments& assignments = {}) {
        editor.reset();
        engine.emplace(device(), simulationOf(request), scene::Opening{.settings = settingsOf(preset, assignments)},
                       engine::Pacing::Recorded);
        editor.emplace(*engine);
    }
    void startEmpty(Extent size, Edges edges) {
        start("classic", {.pattern = must(patternOf("x = 0, y = 0\n!")), .size = size, .edges = edges});
    }
    void step(std::int64_t generations) {
        must(editor->change([=](engine::Engine& e) { return e.step(generations); }));
    }
    void arrive(const Status& setOut) {
        must(setOut);
        must(editor->finishSeek());
    }
    void dot(Point cell) {
        must(editor->strokeTo(cell, 1));
        editor->endStroke();
    }
    Status placeAt(Point middle) {
        if (editor->hand) editor->hand->middle = middle;
        return editor->placeHand();
    }
    std::string cells() const { return drawing(download(engine->simulation().onGpu()->packed().current())); }
    std::int64_t generation() const { return engine->simulation().spec().generation; }
    auto state() const {
        const WorldSpec& spec = engine->simulation().spec();
        return std::tuple(engine->simulation().census().hash, spec.generation, spec.rule.name, spec.edges);
    }
    Status randomCommand(std::mt19937& random);

    std::optional<engine::Engine> engine;
    std::optional<editor::Editor> editor;
};

TEST_F(EditorTest, AStrokeIsOneEditAndCrossesTheSeam) {
    startEmpty({6, 3}, Edges::Wrap);
    for (const Point cell : {Point{1, 0}, Point{3, 0}, Point{3, 1}}) must(editor->strokeTo(cell, 1));
    must(editor->tick(1, {8, 8}));
    EXPECT_EQ(generation(), 0) << "the world waits for the stroke";
    editor->endStroke();
    EXPECT_EQ(cells(), "....../o...oo/o.....");
    must(editor->strokeTo({2, 0}, 0));
    must(editor->undo());
    EXPECT_EQ(cells(), "....../o...oo/o.....");
    must(editor->undo());
    EXPECT_EQ(cells(), "....../....../......");
    EXPECT_THAT(errorOf(editor->undo()), HasSubstr("nothing to undo"));
    must(editor->redo());
    must(editor->redo());
    EXPECT_EQ(cells(), "....../o...o./o.....");
    EXPECT_THAT(errorOf(editor->redo()), HasSubstr("nothing to redo"));
}

TEST_F(EditorTest, AStampIsPlacedWholeOrNotAtAll) {
    startEmpty({5, 4}, Edges::Dead);
    must(editor->pickUp(must(patternOf("3o$o!"))));
    EXPECT_THAT(errorOf(placeAt({2, 0})), HasSubstr("does not fit"));
    editor->hand->cells = turnedClockwise(editor->hand->cells);
    must(placeAt({2, 0}));
    EXPECT_EQ(cells(), "...../...oo/....o/....o");
    must(editor->pickUp(must(patternOf("x = 1, y = 1, rule = /2/3\nB!"))));
    EXPECT_THAT(errorOf(placeAt({})), HasSubstr("state 2"));
}

TEST_F(EditorTest, AGrowingGridMakesRoomForAnEditAndThenStaysAhead) {
    startEmpty({64, 64}, Edges::Grow);
    step(5);
    must(editor->pickUp(must(openSource("glider"))));
    must(placeAt({30, 30}));
    must(placeAt({-3000, 20}));
    const Box before = engine->simulation().census().bounds;
    step(2000);
    EXPECT_EQ(engine->simulation().census().population, 10);
    EXPECT_EQ(engine->simulation().census().bounds, before.moved({500, 500}));
}

TEST_F(EditorTest, ASelectionIsCopiedClearedAndRandomisedAlone) {
    start("classic", {.size = Extent{300, 20}});
    const CellGrid before = download(engine->simulation().onGpu()->packed().current());
    const Box box{-30, -4, 140, 9};
    editor->select(box);
    const Pattern copied = must(patternOf(must(editor->copy())));
    CellGrid copy(box.extent());
    copied.cells->paint(copy, {});
    must(editor->clear());
    const CellGrid cleared = download(engine->simulation().onGpu()->packed().current());
    engine->settings().world.density = 1;
    must(editor->randomise(1));
    const CellGrid filled = download(engine->simulation().onGpu()->packed().current());
    for (int y = 0; y < 20; ++y) {
        for (int x = 0; x < 300; ++x) {
            const bool inside = box.contains({x - 150, y - 10, 1, 1});
            ASSERT_EQ(cleared.state(x, y), inside ? 0 : before.state(x, y));
            ASSERT_EQ(filled.state(x, y), inside ? 1 : before.state(x, y));
            ASSERT_EQ(inside ? copy.state(x - 120, y - 6) : 0, inside ? before.state(x, y) : 0);
        }
    }
}

TEST_F(EditorTest, ResizingKeepsTheCells) {
    start("classic", {.size = Extent{40, 40}});
    const auto before = state();
    must(engine->setSize("300x41"));
    EXPECT_EQ(state(), before);
    dot({100, 0});
    EXPECT_THAT(errorOf(engine->setSize("40")), HasSubstr("fall off"));
    must(editor->clear());
    dot({100, 0});
    must(engine->setSize("3x1"));
    EXPECT_EQ(cells(), ".o.");
}

TEST_F(EditorTest, SteppingOnReplaysAnEditUnlessItWasUndone) {
    startEmpty({8, 8}, Edges::Wrap);
    const auto population = [this] { return engine->simulation().census().population; };
    step(10);
    must(editor->pickUp(must(openSource("block"))));
    must(placeAt({}));
    step(5);
    must(editor->rewind());
    EXPECT_EQ(std::pair(generation(), population()), (std::pair<std::int64_t, std::int64_t>(10, 4)));
    must(editor->stepBack());
    EXPECT_EQ(population(), 0);
    step(3);
    EXPECT_EQ(std::pair(generation(), population()), (std::pair<std::int64_t, std::int64_t>(12, 4)));
    must(editor->undo());
    must(editor->undo());
    must(editor->stepBack());
    must(editor->goTo(12));
    step(1);
    EXPECT_EQ(population(), 0);
    must(editor->redo());
    EXPECT_EQ(population(), 4);
}

TEST_F(EditorTest, UndoingAResizeDropsTheSelection) {
    startEmpty({8, 8}, Edges::Wrap);
    must(editor->change([](engine::Engine& e) { return e.setSize("512"); }));
    editor->select({100, 100, 5, 5});
    must(editor->undo());
    EXPECT_TRUE(editor->selection().empty());
}

TEST_F(EditorTest, TheTimelineReplaysGenerationsAndEditsExactly) {
    start("classic", {.size = Extent{70, 50}});
    const CellGrid first = download(engine->simulation().onGpu()->packed().current());
    arrive(editor->goTo(300));
    dot({0, 0});
    dot({1, 1});
    const CellGrid edited = download(engine->simulation().onGpu()->packed().current());
    arrive(editor->goTo(500));
    EXPECT_EQ(editor->history().span().last, 500);
    for (const std::int64_t target : {499, 17, 420, 300, 299, 500, 0}) {
        arrive(editor->goTo(target));
        const std::int64_t base = target < 300 ? 0 : 300;
        EXPECT_EQ(cells(),
                  drawing(stepOnCpu(base == 0 ? first : edited, Rule::life(), Edges::Wrap, base, target - base)))
            << target;
    }
    EXPECT_THAT(errorOf(editor->stepBack()), HasSubstr("earliest generation is 0"));
}

TEST_F(EditorTest, ALongJourneyReportsProgressAndCanBeCancelled) {
    start("classic", {.size = Extent{64, 64}});
    must(editor->goTo(1'000'000'000'000));
    const std::int64_t early = generation();
    must(editor->tick(0, {8, 8}));
    EXPECT_GT(generation(), early);
    EXPECT_EQ(editor->seek().value_or(editor::Editor::Seek{}).to, 1'000'000'000'000);
    editor->cancelSeek();
    const std::int64_t stopped = generation();
    must(editor->tick(1, {8, 8}));
    EXPECT_EQ(generation(), stopped);
    must(editor->rewind());
    EXPECT_EQ(generation(), 0);
}

TEST_F(EditorTest, HistoryKeepsToItsBudget) {
    start("classic", {.size = Extent{1024, 1024}}, {{"time.history", "1"}});
    for (int edit = 0; edit < 20; ++edit) dot({edit, 0});
    EXPECT_LE(editor->history().bytes(), 1 << 20);
    int undone = 0;
    while (editor->undo()) ++undone;
    EXPECT_EQ(undone, 6) << "seven worlds of 128 KiB and a bit fit";
    must(editor->open(scene::Scene{.world = {.size = Extent{4096, 4096}}}));
    step(1);
    EXPECT_THAT(errorOf(editor->stepBack()), HasSubstr("time.history"));
}

Status EditorTest::randomCommand(std::mt19937& random) {
    const auto cell = [&random] { return Point{between(random, -90, 90), between(random, -60, 60)}; };
    const auto change = [this](auto command) { return editor->change(command); };
    const std::array rules{"B3/S23", "/2/4", "B0/S8", "B9", "23/3:P40,30"};
    switch (random() % 20) {
        case 0: engine->settings().edit.brush = between(random, 1, 40); return {};
        case 1: return editor->strokeTo(cell(), between(random, 0, 1));
        case 2: editor->endStroke(); return {};
        case 3: editor->select(Box::spanning(cell(), cell())); return {};
        case 4: editor->selectAll(); return {};
        case 5: return editor->clear();
        case 6: return editor->randomise(random());
        case 7: return editor->pickUp(must(patternOf(must(editor->copy()))));
        case 8: return placeAt(cell());
        case 9: return editor->undo();
        case 10: return editor->redo();
        case 11: return editor->goTo(generation() + between(random, -30, 30));
        case 12: return random() % 4 == 0 ? editor->rewind() : editor->stepBack();
        case 13: return change([&](engine::Engine& e) { return e.step(between(random, 1, 9)); });
        case 14:
            return change([&](engine::Engine& e) {
                return e.setSize(fmt::format("{}x{}", between(random, 0, 200), between(random, 1, 90)));
            });
        case 15:
            return random() % 8 != 0
                       ? Status()
                       : change([&](engine::Engine& e) { return e.setRule(rules.at(random() % rules.size())); });
        case 16:
            return random() % 8 != 0 ? Status() : change([&](engine::Engine& e) {
                return e.setEdges(static_cast<Edges::Kind>(random() % 3));
            });
        case 17: return change(&engine::Engine::reseed);
        case 18:
            must(editor->open(must(scene::parseScene(must(scene::sceneText(engine->contents())), "scene"))));
            return {};
        default:
            engine->settings().time.paused = random() % 2 == 0;
            editor->viewport().fit();
            return editor->tick(0.2, {16, 9});
    }
}

TEST_F(EditorTest, UndoingThousandsOfRandomCommandsRestoresTheStart) {
    start("classic", {.size = Extent{90, 60}}, {{"world.kernel", "packed"}});
    const auto first = state();
    std::mt19937 random(6);
    int refused = 0;
    for (int command = 0; command < 3000; ++command) {
        const auto before = state();
        const Status done = randomCommand(random);
        if (done) continue;
        ++refused;
        ASSERT_EQ(done.error().fault, Fault::BadInput) << done.error().message;
        ASSERT_EQ(state(), before) << done.error().message;
    }
    EXPECT_GT(refused, 20);
    while (editor->redo()) must(editor->finishSeek());
    const auto last = state();
    int undone = 0;
    for (; editor->undo(); ++undone) must(editor->finishSeek());
    EXPECT_GT(undone, 200);
    EXPECT_EQ(state(), first);
    while (editor->redo()) must(editor->finishSeek());
    EXPECT_EQ(state(), last);
}

TEST_F(EditorTest, TheCellUnderAPixelIsTheOneThatLightsIt) {
    const Extent size{320, 180};
    for (const auto& [shape, rule] :
         {std::pair("teapot", "B3/S23"), {"sphere", "B2/S34H"}, {"flat", "B2/S34H"}, {"classic", "B2/S34H"}}) {
        start("teapot", {.pattern = must(patternOf("x = 0, y = 0\n!")), .rule = must(parseRule(rule))},
              {{"view.shape", shape},
               {"fire.model", "none"},
               {"mapping.scale", "40"},
               {"flat.span", "20"},
               {"cells.gap", "0"},
               {"cells.roundness", "0"},
               {"cells.theme", "custom"},
               {"cells.old", "#ff0000"},
               {"stage.light", "0"},
               {"material.bumps", "none"}});
        for (const glm::ivec2 at : {glm::ivec2(150, 100), glm::ivec2(185, 118), glm::ivec2(131, 121)}) {
            EXPECT_LT(pixel(pictureAfter(*engine, 0, size), at.x, at.y).r, 60) << shape;
            const auto cell = engine->viewport().cellAt(glm::dvec2(at) + 0.5);
            ASSERT_TRUE(cell);
            dot(*cell);
            EXPECT_GT(pixel(pictureAfter(*engine, 0, size), at.x, at.y).r, 110) << shape;
            must(editor->clear());
        }
        EXPECT_EQ(engine->viewport().cellAt({2, 2}).has_value(), engine->settings().look.isFlat());
    }
}

TEST_F(EditorTest, AMarkShowsWhereItsCellsWillBe) {
    for (const char* shape : {"flat", "teapot"}) {
        start("teapot", {.pattern = must(patternOf("x = 0, y = 0\n!"))},
              {{"view.shape", shape}, {"mapping.scale", "40"}, {"flat.span", "20"}});
        const gl::RenderTarget& picture = frameAfter(*engine, 0, {320, 180});
        const Picture plain = capture::readPicture(picture);
        const CellGrid brush = discOf(1);
        const Point cell = engine->viewport().cellAt({150.5, 110.5}).value_or(Point{99, 99});
        engine->viewport().drawMark({world::heldAt(brush, cell), &brush}, picture);
        const Picture marked = capture::readPicture(picture);
        EXPECT_GT(pixel(marked, 150, 110).b, 180) << shape;
        EXPECT_EQ(pixel(marked, 180, 110), pixel(plain, 180, 110)) << shape;
    }
}

TEST_F(EditorTest, ASettledWorldIsReseededOrPausedOnRequest) {
    for (const std::string then : {"reseed", "pause"}) {
        start("classic", {.pattern = must(openSource("diehard")), .size = Extent{64, 64}},
              {{"time.when_settled", then}, {"time.speed", "100"}});
        for (int frame = 0; frame < 8; ++frame) must(editor->tick(0.25, {8, 8}));
        EXPECT_EQ(engine->simulation().census().population > 100, then == "reseed");
        EXPECT_EQ(engine->settings().time.paused, then == "pause");
    }
}

TEST_F(EditorTest, PlotsCountBirthsAndDeaths) {
    start("classic", {.pattern = must(openSource("r-pentomino"))});
    for (const double seconds : {0.0, 1 / 15.0, 0.0}) {
        must(editor->tick(seconds, {8, 8}));
        glFinish();
    }
    const sim::Census latest = editor->populationLog().latest();
    EXPECT_EQ(std::tuple(latest.generation, latest.population, latest.births, latest.deaths),
              std::tuple(1, 6, 2, 1));
}

TEST_F(EditorTest, ABrokenShaderIsNamedAndTheOldOneKeepsRunning) {
    device().onCompile = nullptr;
    const ScratchFolder folder;
    const auto save = [&folder](const std::string& body) {
        static int saves = 0;
        const auto path =
            folder.write("render/classic_view.frag", "out vec4 colour;\nvoid main() {\n" + body + "\n}\n");
        std::filesystem::last_write_time(path,
                                         std::filesystem::last_write_time(path) + std::chrono::seconds(++saves));
    };
    start("classic", {.size = Extent{8, 8}});
    pictureAfter(*engine, 0, {8, 8});
    engine::ShaderFolder shaders(folder.path);
    save("colour = vec4(0, 0, 1, 1);");
    EXPECT_TRUE(must(shaders.reload(device())));
    EXPECT_FALSE(must(shaders.reload(device())));
    save("colour = mistake;");
    EXPECT_THAT(errorOf(shaders.reload(device())), HasSubstr("render/classic_view.frag:3"));
    EXPECT_THAT(device().shaderComplaint(), HasSubstr("mistake"));
    EXPECT_EQ(pixel(pictureAfter(*engine, 0, {8, 8}), 1, 1), glm::ivec3(0, 0, 255));
    save("colour = vec4(1);");
    must(shaders.reload(device()));
    EXPECT_EQ(device().shaderComplaint(), "");
    EXPECT_EQ(pixel(pictureAfter(*engine, 0, {8, 8}), 1, 1), glm::ivec3(255));
}

}  // namespace
}  // namespace ember
