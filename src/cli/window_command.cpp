#include "cli/commands.h"
#include "cli/setup.h"
#include "engine/saving.h"
#include "os/signals.h"
#include "ui/actions.h"
#include "ui/app.h"

namespace ember::cli {
namespace {

// By way of the workbench, so that the timeline reaches back through them.
Status stepFirst(engine::Workbench& bench, std::int64_t generations) {
    engine::Engine& engine = bench.engine();
    TRY(engine.simulation().prepare(generations));
    const bool paused = engine.settings().time.paused;
    TRY(bench.goTo(engine.simulation().spec().generation + generations));
    engine.settings().time.paused = paused;
    return bench.finishJourney();
}

}  // namespace

Status windowCommand(const Arguments& arguments) {
    engine::Settings defaults;
    defaults.world.seed = ui::randomSeed();
    TRY_ASSIGN(WorldSetup setup, readWorldSetup(arguments, defaults));
    TRY_ASSIGN(const auto window, platform::Window::create("emberlife", {1280, 720}));
    if (window->device().info().software && !setup.qualityChosen)
        setup.settings.look.quality = render::Quality::Low;
    TRY_ASSIGN(const auto engine, startEngine(window->device(), setup, engine::Engine::Clock::Live));
    engine::Workbench bench(*engine);
    TRY(stepFirst(bench, setup.generations.value_or(0)));

    const bool offersLast = !arguments.restore && engine::keptScene(engine::Kept::World);
    os::catchStopSignals();
    Status shown = ui::runApp(*window, bench,
                              {arguments.captureFolder, setup.shaders,
                               offersLast ? "Your last world is kept: choose Open, then Last world."
                                          : "Drag to look round. Choose Draw to add cells. Press ? for the keys."});
    if (const Status kept = engine::keepForNextStart(bench); !kept)
        fmt::print(stderr, "emberlife: warning: the world was not kept for the next start: {}\n",
                   printable(kept.error().message));
    return shown;
}

}  // namespace ember::cli
