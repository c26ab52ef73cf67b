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
    TRY_ASSIGN(engine::Simulation simulation, startSimulation(window->device(), setup));
    setup.request.pattern.reset();
    engine::Engine engine(window->device(), std::move(simulation), setup.settings, engine::Engine::Clock::Live);
    return ui::runApp(*window, engine, arguments.captureFolder);
}

}  // namespace ember::cli
