#include "cli/commands.h"
#include "cli/setup.h"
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
    TRY_ASSIGN(const auto engine, startEngine(window->device(), std::move(setup), engine::Engine::Clock::Live));
    return ui::runApp(*window, *engine, arguments.captureFolder);
}

}  // namespace ember::cli
