#include "cli/commands.h"
#include "cli/setup.h"
#include "engine/saving.h"
#include "os/signals.h"
#include "ui/actions.h"
#include "ui/app.h"

namespace ember::cli {
Status windowCommand(const Arguments& arguments) {
    engine::Settings defaults;
    defaults.world.seed = ui::randomSeed();
    TRY_ASSIGN(WorldSetup setup, readWorldSetup(arguments, defaults));
    TRY_ASSIGN(const auto window, platform::Window::create("emberlife", {1280, 720}));
    if (window->device().info().software && !setup.qualityChosen)
        setup.settings.look.quality = render::Quality::Low;
    // These are stepped by the workbench, so that the timeline reaches back through them.
    const std::int64_t scenesSteps = std::exchange(setup.scene.steps, 0);
    TRY_ASSIGN(const auto engine, startEngine(window->device(), setup, engine::Engine::Clock::Live));
    engine::Workbench bench(*engine);
    TRY(bench.skip(scenesSteps));
    TRY(bench.skip(setup.generations.value_or(0)));
    if (setup.generations) TRY(bench.finishJourney());

    const bool offersLast = !arguments.restore && engine::keptScene(engine::Kept::World);
    os::catchStopSignals();
    Status shown = ui::runApp(*window, bench,
                              {arguments.captureFolder, setup.shaders,
                               offersLast ? "Your last world is kept: choose Open, then Last world."
                                          : "Drag to look round. Choose Draw to add cells. Press ? for the keys."});
    if (const Status kept = engine::keepForNextStart(bench); !kept)
        warn("the world was not kept for the next start: " + kept.error().message);
    return shown;
}

}  // namespace ember::cli
