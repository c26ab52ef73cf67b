#include "cli/commands.h"
#include "cli/reports.h"
#include "cli/setup.h"
#include "core/files/formats.h"
#include "core/stopwatch.h"
#include "os/safe_file.h"

namespace ember::cli {

Status runCommand(const Arguments& arguments) {
    TRY_ASSIGN(const WorldSetup setup, readWorldSetup(arguments));
    WorldWriter writer = nullptr;
    if (arguments.output) {
        TRY_ASSIGN(writer, writerFor(*arguments.output, planWorld(setup.request)->spec));
        TRY(os::checkWritable(*arguments.output));
    }
    TRY_ASSIGN(const auto context, openContext(arguments));
    gl::Device& device = context->device();
    TRY_ASSIGN(engine::Simulation simulation,
               engine::Simulation::create(device, setup.request, setup.settings.world));

    TRY(simulation.prepare(setup.generations));
    glFinish();
    const double compiledBefore = simulation.secondsCompiling();
    const Stopwatch stopwatch;
    // A world that can grow no further is still exact, and is reported and saved.
    Status stepped = simulation.advance(setup.generations);
    if (!stepped && simulation.spec().edges != Edges::Grow) return stepped;
    glFinish();
    const double seconds = stopwatch.seconds() - (simulation.secondsCompiling() - compiledBefore);

    const RunReport report{.spec = simulation.spec(),
                           .info = simulation.info(),
                           .kernel = simulation.kernelKind(),
                           .renderer = device.info().renderer,
                           .census = simulation.census(),
                           .seconds = seconds,
                           .cellUpdates = simulation.cellUpdates(),
                           .mayHaveReachedEdge = simulation.mayHaveReachedEdge()};
    TRY(device.check());
    if (writer != nullptr) {
        TRY(os::writeFile(*arguments.output,
                          [&](const ByteSink& sink) { return writer(simulation.forSaving(), sink); }));
    }
    print(report, arguments.json);
    warnAboutEdges(simulation);
    return stepped;
}

}  // namespace ember::cli
