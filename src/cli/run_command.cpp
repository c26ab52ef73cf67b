#include "cli/commands.h"
#include "cli/reports.h"
#include "cli/setup.h"
#include "core/stopwatch.h"
#include "engine/saving.h"
#include "engine/stats.h"
#include "os/safe_file.h"

namespace ember::cli {

Status runCommand(const Arguments& arguments) {
    TRY_ASSIGN(WorldSetup setup, readWorldSetup(arguments));
    if (arguments.output) TRY(engine::checkSaveable(*arguments.output, setup.planned));
    if (arguments.stats) TRY(os::checkWritable(*arguments.stats));
    TRY_ASSIGN(const auto context, openContext(arguments));
    gl::Device& device = context->device();
    TRY_ASSIGN(const auto engine, startEngine(device, setup, engine::Engine::Clock::Recorded));
    engine::Simulation& simulation = engine->simulation();

    engine::Fate fate{.generations = setup.generations.value_or(0)};
    if (arguments.untilStable) {
        TRY_ASSIGN(fate, engine::fateOf(simulation, setup.generations.value_or(100'000)));
    }
    TRY(simulation.prepare(arguments.stats ? std::min<std::int64_t>(fate.generations, 1) : fate.generations));
    glFinish();
    const double compiledBefore = simulation.secondsCompiling();
    const double updatesBefore = simulation.cellUpdates();
    const Stopwatch stopwatch;
    Status stepped;
    if (arguments.stats) {
        TRY(os::writeFile(*arguments.stats, [&](const ByteSink& sink) {
            return engine::writeStats(simulation, fate.generations, sink, stepped);
        }));
    } else {
        stepped = simulation.advance(fate.generations);
    }
    // A world that can grow no further is still exact, and is reported and saved.
    if (!stepped && simulation.spec().edges != Edges::Grow) return stepped;
    glFinish();
    const double seconds = stopwatch.seconds() - (simulation.secondsCompiling() - compiledBefore);

    const RunReport report{.spec = simulation.spec(),
                           .info = simulation.info(),
                           .kernel = simulation.kernelKind(),
                           .renderer = device.info().renderer,
                           .census = simulation.census(),
                           .seconds = seconds,
                           .cellUpdates = simulation.cellUpdates() - updatesBefore,
                           .mayHaveReachedEdge = simulation.mayHaveReachedEdge(),
                           .soughtCycle = arguments.untilStable,
                           .cycle = fate.cycle};
    TRY(device.check());
    TRY(checkShaders(device));
    if (arguments.output) TRY(engine::saveAs(*arguments.output, engine->contents(), simulation.forSaving()));
    print(report, arguments.json);
    warnAboutEdges(simulation);
    return stepped;
}

}  // namespace ember::cli
