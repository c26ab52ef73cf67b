// An unbounded world is the same on the GPU and in HashLife.
#include "core/reference.h"
#include "core/stamp.h"
#include "editor/editor.h"
#include "gpu/engine_test.h"
#include "world/edits.h"
#include "world/saved_cells.h"

namespace ember {
namespace {

class Unbounded : public EngineTest {
protected:
    static CellGrid cellsIn(const world::Simulation& simulation, const Box& box,
                            world::Generation which = world::Generation::Current) {
        const CellBand band = must(simulation.cells().read(box, which));
        CellGrid cells(box.extent(), band.cells.planes());
        overlay(band.cells, band.corner - box.corner(), cells);
        return cells;
    }

    static int litPixels(const Picture& picture) {
        int lit = 0;
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x) lit += pixel(picture, x, y).r > 60 ? 1 : 0;
        }
        return lit;
    }
};

TEST_F(Unbounded, KernelsThatChangeAtRandomMomentsGiveTheCpusCells) {
    using enum world::KernelKind;
    std::mt19937 random(16);
    std::vector<Rule> rules = randomRulesOfOtherFamilies(random);
    rules.insert(rules.end(), {Rule::life(), ruleNamed("B017/S1"), randomTotalisticRule(random)});
    for (const Rule& rule : rules) {
        SCOPED_TRACE(rule.name);
        const WorldRequest request{.rule = RuleSpec{rule}, .size = Extent{21, 14}, .edges = Edges::Grow};
        const Box box = Box::centred({150, 140});
        CellGrid expected = cellsIn(simulationOf(request, {Packed}), box);
        world::Simulation simulation = simulationOf(request, {HashLife});
        for (int round = 0; round < 6; ++round) {
            const int generations = between(random, 1, 9);
            const CellGrid before =
                stepOnCpu(expected, rule, Edges::Dead, simulation.generation(), generations - 1);
            expected = stepOnCpu(before, rule, Edges::Dead, simulation.generation() + generations - 1, 1);
            must(simulation.advance(generations));
            ASSERT_EQ(cellsIn(simulation, box), expected);
            ASSERT_EQ(cellsIn(simulation, box, world::Generation::Previous), before);

            const sim::Census census = simulation.census();
            const bool wasInTree = simulation.inTree() != nullptr;
            must(simulation.useKernel({wasInTree ? Packed : HashLife}));
            ASSERT_NE(simulation.inTree() != nullptr, wasInTree);
            EXPECT_EQ(simulation.census().hash, census.hash);
            EXPECT_EQ(simulation.bounds(), census.bounds);
            if (random() % 2 == 0) must(simulation.useKernel({Auto}));
        }
    }
}

TEST_F(Unbounded, APictureIsTheSameWhicheverKernelHasStepped) {
    const WorldRequest request{.rule = must(parseRule("345/2/4")), .size = Extent{150, 90}, .edges = Edges::Grow};
    for (const char* preset : {"classic", "fire", "teapot", "spacetime"}) {
        for (const char* span : {"40", "300", "5000", "100000"}) {
            const auto pictureBy = [&](const char* kernel) {
                auto engine = engineOf(preset, request,
                                       {{"world.kernel", kernel}, {"flat.span", span}, {"time.speed", "90"}});
                Picture picture = pictureAfter(engine, 4, {96, 54});
                EXPECT_EQ(engine.simulation().kernelInUse(), kernel);
                return picture;
            };
            const Picture onGpu = pictureBy("packed");
            EXPECT_GT(litPixels(onGpu), 0) << preset << span;
            EXPECT_TRUE(onGpu.bytes == pictureBy("hashlife").bytes) << preset << span;
            if (!settingsOf(preset, {}).look.isFlat()) break;
        }
    }
}

// HashLife's canvas is drawn only where cells are or have been, and the GPU's is drawn whole.
TEST_F(Unbounded, TrailsAreTheSameWhicheverKernelHasSteppedWhileTheViewMoves) {
    for (const auto& [preset, zoom, pan] :
         {std::array{"fire", "flat.span", "flat.x"}, std::array{"teapot", "mapping.scale", "mapping.offset_u"}}) {
        const auto picturesBy = [&, preset = preset, zoom = zoom, pan = pan](const char* kernel) {
            auto engine = engineOf(preset, {.pattern = must(patternOf("bo2bo$o$o3bo$4o!"))},
                                   {{"world.kernel", kernel}, {"time.speed", "240"}, {"fire.model", "none"}});
            std::mt19937 random(3);
            std::vector<std::vector<std::uint8_t>> pictures;
            for (int round = 0; round < 8; ++round) {
                must(engine.settings().list().assign(zoom, std::to_string(40 << between(random, 0, 7))));
                must(engine.settings().list().assign(pan, std::to_string(between(random, -5, 5) / 100.0)));
                pictures.push_back(pictureAfter(engine, 3, {96, 54}).bytes);
            }
            return pictures;
        };
        EXPECT_TRUE(picturesBy("packed") == picturesBy("hashlife")) << preset;
    }
}

TEST_F(Unbounded, ALoneCellLightsItsPixelFromAnyDistance) {
    for (const char* preset : {"classic", "fire"}) {
        for (const char* span : {"500", "1e6", "1e18"}) {
            const Assignments assignments{{"world.kernel", "hashlife"}, {"flat.span", span}, {"time.speed", "1"}};
            auto engine = engineOf(preset, {.pattern = must(patternOf("o!"))}, assignments);
            const Picture picture = pictureAfter(engine, 1, {96, 54});
            EXPECT_GT(litPixels(picture), 0) << preset << span;
            EXPECT_LT(litPixels(picture), 30) << preset << span;
        }
    }
}

TEST_F(Unbounded, APictureFarFromTheOriginIsTheSameAsNearIt) {
    const auto pictureAt = [this](std::int64_t x) {
        const Assignments view{
            {"world.kernel", "hashlife"}, {"flat.span", "20"}, {"flat.x", fmt::format("{}.25", x)}};
        engine::Engine engine(device(),
                              simulationOf({.pattern = must(patternOf("2o$2o!"))}, {world::KernelKind::HashLife}),
                              {.settings = settingsOf("classic", view)}, engine::Pacing::Recorded);
        must(engine.placeStamp(cellsOf(must(patternOf("b2o$2o$bo!"))), {x, 0}));
        return pictureAfter(engine, 30, {96, 54});
    };
    const Picture near = pictureAt(1000);
    EXPECT_GT(litPixels(near), 10);
    EXPECT_TRUE(near.bytes == pictureAt(std::int64_t{1} << 48).bytes);
}

TEST_F(Unbounded, EditsFarApartCanBeUndoneAndSteppedThrough) {
    const Assignments assignments{{"world.kernel", "auto"}, {"time.paused", "true"}};
    engine::Engine engine = engineOf("classic", {.pattern = must(patternOf("bo$2bo$3o!"))}, assignments);
    editor::Editor editor(engine);
    must(editor.tick(0, {64, 64}));
    const Box first = engine.simulation().bounds();
    constexpr std::int64_t far = std::int64_t{1} << 40;
    must(editor.pickUp(must(patternOf("2o$2o!"))));
    editor.hand->middle = {-far, far};
    must(editor.placeHand());
    must(editor.goTo(4 * far));
    must(editor.finishSeek());
    const Box block = world::heldAt(CellGrid({2, 2}), {-far, far});
    EXPECT_EQ(engine.simulation().bounds(), first.moved({far, far}).united(block));

    editor.select(block.padded(far));
    EXPECT_THAT(must(editor.copy()), testing::HasSubstr("2o$"));
    must(editor.clear());
    EXPECT_EQ(engine.simulation().bounds(), first.moved({far, far}));
    for (int undone = 0; undone < 3; ++undone) must(editor.undo());
    must(editor.finishSeek());
    EXPECT_EQ(engine.simulation().bounds(), first);
    EXPECT_EQ(engine.simulation().generation(), 0);
}

TEST_F(Unbounded, ASavedSelectionKeepsTheGenerationBefore) {
    for (const auto kind : {world::KernelKind::Packed, world::KernelKind::HashLife}) {
        world::Simulation blinker = simulationOf({.pattern = must(patternOf("#CXRLE Pos=0,1\n3o!"))}, {kind});
        must(blinker.advance(1));
        const Box selection{0, 0, 3, 3};
        const SavedWorld saved = world::cellsToSave(blinker, selection);
        EXPECT_EQ(drawing(must(saved.current(selection)).cells), ".o./.o./.o.");
        EXPECT_EQ(drawing(must(saved.previous(selection)).cells), ".../ooo/...");
    }
}

TEST_F(Unbounded, AWorldTooLargeForAGridKeepsItsCellsWhenAGridIsAskedFor) {
    using enum world::KernelKind;
    world::Simulation simulation = simulationOf({.pattern = must(patternOf("2o200000b2o$2o200000b2o!"))}, {Auto});
    EXPECT_THAT(errorOf(simulation.useKernel({Packed})), testing::HasSubstr("200004x2"));
    EXPECT_THAT(errorOf(simulation.reshape(Rule::life(), {}, Edges::Wrap)), testing::HasSubstr("200004x2"));
    must(simulation.advance(5));
    EXPECT_EQ(simulation.census().population, 8);
}

TEST_F(Unbounded, TheWheelMagnifiesALargePatternRoundThePointer) {
    constexpr Extent size{160, 90};
    const glm::dvec2 pointer{92, 48};
    auto engine = engineOf("teapot", {.pattern = must(patternOf("2o99996b2o$2o99996b2o!"))},
                           {{"world.kernel", "hashlife"}, {"mapping.scale", "500000"}});
    frameAfter(engine, 0, size);
    const Point before = engine.viewport().cellAt(pointer).value_or(Point{});
    ASSERT_GT(std::abs(before.x - engine.viewport().subject().centre().x), 5000);
    while (engine.viewport().zoomOnSurface(pointer, 4)) frameAfter(engine, 0, size);
    EXPECT_EQ(engine.settings().look.mapping.scale, 512);
    const Point moved = engine.viewport().cellAt(pointer).value_or(Point{}) - before;
    EXPECT_LT(std::abs(moved.x) + std::abs(moved.y), 10);
    while (engine.viewport().zoomOnSurface(pointer, 0.25)) frameAfter(engine, 0, size);
    EXPECT_GE(engine.settings().look.mapping.scale, 500000);
}

// ---- The chooser, with costs that are made up

// Runs a world of fixed size for so many generations, and returns the seconds that this takes.
double secondsWithChooser(std::int64_t generations, double gpuSecondsEach,
                          const std::function<double(std::int64_t)>& treeSecondsEach) {
    const Box cells{0, 0, 4096, 4096};
    world::KernelChooser chooser;
    chooser.expect(world::KernelChooser::Gpu::Software);
    bool isInTree = true;
    double seconds = 0;
    for (std::int64_t now = 0; now < generations;) {
        isInTree =
            isInTree ? !chooser.shouldLeaveTree(cells) : chooser.beginsTrial(cells, [] { return 5'000'000; });
        constexpr std::int64_t run = 100;
        const double needed = run * (isInTree ? treeSecondsEach(now) : gpuSecondsEach);
        const double taken = isInTree ? std::min(needed, chooser.secondsAllowed(cells, run) + 1e-6) : needed;
        if (isInTree) chooser.observeTree(cells, run, taken, taken == needed);
        if (!isInTree) chooser.observeGpu(cells, run, taken, 0);
        seconds += taken;
        if (taken == needed) now += run;
    }
    return seconds;
}

TEST(KernelChooser, LosesLittleToTheBetterKernel) {
    constexpr std::int64_t generations = 200'000;
    constexpr double gpu = 5e-4;
    EXPECT_LT(secondsWithChooser(generations, gpu, [](auto) { return 100 * gpu; }), 1.08 * generations * gpu);
    EXPECT_NEAR(secondsWithChooser(generations, gpu, [](auto) { return gpu / 100; }), generations * gpu / 100,
                1e-6);
    // A soup that settles after a tenth of the run.
    const auto settling = [](std::int64_t now) { return now < generations / 10 ? 100 * gpu : gpu / 100; };
    EXPECT_LT(secondsWithChooser(generations, gpu, settling), 0.25 * generations * gpu);
}

TEST(KernelChooser, TriesHashLifeWhenAshSpreads) {
    world::KernelChooser chooser;
    const auto ash = [] { return 30'000; };
    EXPECT_FALSE(chooser.beginsTrial({0, 0, 1000, 1000}, ash));
    EXPECT_FALSE(chooser.beginsTrial({0, 0, 1500, 1500}, [] { return 500'000; }));
    EXPECT_TRUE(chooser.beginsTrial({0, 0, 2200, 2200}, ash));
}

}  // namespace
}  // namespace ember
