// Jobs are stopped at a chosen question to `Device::mayGoOn`, so these tests do not depend on time.
#include "bench/benchmark.h"
#include "bench/tuner.h"
#include "core/reference.h"
#include "engine/film/offline_render.h"
#include "gpu/engine_test.h"
#include "world/cycles.h"

namespace ember {
namespace {

class Interruption : public EngineTest {
protected:
    void stopAfterQuestions(int allowed) {
        device().onProgress = [allowed](std::optional<std::int64_t>) mutable { return allowed-- > 0; };
    }
    void neverStop() { device().onProgress = nullptr; }
};

TEST_F(Interruption, EveryKernelStopsAtAnExactGenerationAndCanGoOn) {
    constexpr int generations = 150;
    std::mt19937 random(15);
    const sim::KernelOptions deep{.shapes = shapesNamed("strip-1x2x5"), .alwaysDeepest = true};
    const sim::KernelOptions blocks{.shapes = shapesNamed("block-64x4x7"), .alwaysDeepest = true};
    using enum world::KernelKind;
    const std::vector<std::tuple<world::KernelChoice, sim::KernelOptions, std::string>> cases{
        {{Classic}, {}, "B0123/S012345"},
        {{Packed}, {}, "345/2/4"},
        {{Tiled}, deep, "B3/S23"},
        {{Tiled, sim::Skipping::Always}, blocks, "B3/S23"}};
    for (const auto& [kernel, options, ruleName] : cases) {
        const Rule rule = ruleNamed(ruleName);
        const auto recipe =
            must(world::Recipe::of({.rule = RuleSpec{rule}, .size = Extent{70, 45}}, {.seed = 3, .density = 0.4}));
        const world::Simulation start =
            must(world::Simulation::create(world::Host::of(device(), options), recipe, kernel));
        const auto expectedAt = [&](std::int64_t generation) {
            return stepOnCpu(download(start.onGpu()->packed().current()), rule, Edges::Wrap, 0,
                             static_cast<int>(generation));
        };
        for (const int questions : {0, 1, 2, between(random, 3, 12)}) {
            SCOPED_TRACE(fmt::format("{} after {} questions", nameOf(kernel.kind), questions));
            world::Simulation simulation = must(start.fork());
            stopAfterQuestions(questions);
            ASSERT_TRUE(simulation.advance(generations).wasInterrupted());
            const std::int64_t reached = simulation.generation();
            EXPECT_EQ(reached > 0, questions > 0);
            EXPECT_EQ(download(simulation.onGpu()->packed().current()), expectedAt(reached));
            if (reached > 0) {
                EXPECT_EQ(download(simulation.onGpu()->packed().previous()), expectedAt(reached - 1));
            }
            neverStop();
            must(simulation.advance(generations - reached));
            EXPECT_EQ(download(simulation.onGpu()->packed().current()), expectedAt(generations));
        }
    }
}

TEST_F(Interruption, ASearchGivesAnExactWorldWhereverItIsStopped) {
    // Diehard dies out at generation 130.
    const world::Simulation start =
        simulationOf({.pattern = must(patternOf("6bo$2o$bo3b3o!")), .size = Extent{64, 64}});
    std::int64_t furthest = 0;
    for (int questions = 0;; questions += 17) {
        stopAfterQuestions(questions);
        const world::CycleResult found = must(world::findCycle(start, 1000));
        const auto reached = static_cast<int>(found.reached.generation());
        ASSERT_EQ(download(found.reached.onGpu()->packed().current()),
                  stepOnCpu(download(start.onGpu()->packed().current()), Rule::life(), Edges::Wrap, 0, reached));
        ASSERT_NE(found.cycle.has_value(), found.stopped.wasInterrupted());
        if (found.cycle) {
            EXPECT_EQ(reached, 130);
            break;
        }
        furthest = std::max<std::int64_t>(furthest, reached);
    }
    EXPECT_GE(furthest, 130);
}

TEST_F(Interruption, AFrameThatIsCutShortShowsWhatWasReached) {
    engine::Engine engine = engineOf("classic", {.size = Extent{64, 64}}, {{"time.speed", "1000"}});
    engine::OfflineRender render(engine, {.size = {16, 9}, .frames = 2, .fps = 1});
    must(render.prepare());
    must(render.warmUp());
    must(render.take(0, true));
    stopAfterQuestions(5);
    EXPECT_NE(must(render.take(1, true)), nullptr);
    EXPECT_THAT(engine.simulation().generation(), testing::AllOf(testing::Gt(0), testing::Lt(1000)));
}

TEST_F(Interruption, ABenchmarkKeepsOnlyItsFinishedMeasurements) {
    const bench::BenchmarkPlan plan{
        .sizes = {32, 48, 64}, .kernels = {sim::KernelKind::Packed}, .rule = Rule::life(), .secondsEach = 0.001};
    const auto results = must(bench::runBenchmark(device(), plan, [this](sim::KernelKind, int size) {
        if (size == 48) stopAfterQuestions(3);
    }));
    ASSERT_EQ(results.size(), 1U);
    EXPECT_EQ(results[0].size, 32);
}

TEST_F(Interruption, TuningDoesNotTakeAStoppedShapeForAFaultyOne) {
    const sim::ShapeTable earlier = shapesNamed("strip-1x2x3");
    stopAfterQuestions(10);
    const bench::Tuning tuning = must(bench::tune(device(), earlier, 100, [](const bench::Trial&) {}));
    EXPECT_TRUE(tuning.trials.empty());
    EXPECT_EQ(tuning.best, earlier);
}

}  // namespace
}  // namespace ember
