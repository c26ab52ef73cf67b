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
    const Stopwatch stopwatch;
    TRY(simulation.advance(setup.generations));
    glFinish();
    const double seconds = stopwatch.seconds();

    const RunReport report{.spec = simulation.spec(),
                           .info = simulation.info(),
                           .kernel = simulation.kernelKind(),
                           .renderer = device.info().renderer,
                           .census = simulation.census(),
                           .seconds = seconds,
                           .cellUpdates = static_cast<double>(simulation.spec().grid.extent().area()) *
                                          static_cast<double>(setup.generations)};
    TRY(device.check());
    if (writer != nullptr) {
        TRY(os::writeFile(*arguments.output,
                          [&](const ByteSink& sink) { return writer(simulation.forSaving(), sink); }));
    }
    print(report, arguments.json);
    return {};
}

}  // namespace ember::cli
