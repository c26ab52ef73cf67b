#include <cstdlib>
#include <future>

#include "cli/commands.h"
#include "cli/setup.h"
#include "core/limits.h"
#include "editor/kept_scenes.h"
#include "os/signals.h"
#include "os/terminal.h"
#include "ui/app.h"
#include "ui/commands/actions.h"
#include "ui/commands/command.h"
#include "ui/device_watches.h"
#include "ui/wait_screen.h"

namespace ember::cli {
namespace {

// The window and its wait screen, which are made when they are first needed.
struct Screen {
    Status open(const ui::Preferences& preferences) {
        if (window) return {};
        TRY_ASSIGN(window, platform::Window::create("emberlife", preferences.windowSize));
        wait.emplace(*window);
        wait->textScale = preferences.textScale;
        wait->begin(0);
        return {};
    }

    std::unique_ptr<platform::Window> window;
    std::optional<ui::WaitScreen> wait;
};

// Bad flags and files are refused before any window opens. But a source that is slow to read gets the window first,
// to show that something is going on.
Result<Setup> readSetupInSight(const Arguments& arguments, const ui::Preferences& preferences, Screen& screen) {
    using namespace std::chrono_literals;
    scene::Settings defaults;
    defaults.world.seed = ui::randomSeed();
    preferences.applyTo(defaults);
    auto reading = std::async(std::launch::async, [&] { return readSetup(arguments, defaults); });
    // The user may be about to type or paste the source on the terminal.
    if (arguments.source == "-" || reading.wait_for(1s) == std::future_status::ready || !screen.open(preferences))
        return reading.get();
    const std::filesystem::path file = arguments.source.value_or(arguments.mesh.value_or("the last world"));
    while (reading.wait_for(20ms) != std::future_status::ready) {
        // Nothing has been written yet, and the reader may be waiting for a pipe that never ends.
        if (!screen.wait->mayGoOn({.what = "Reading " + file.filename().string()})) os::exitAtOnce(EXIT_SUCCESS);
    }
    return reading.get();
}

// The editor takes these steps, so that the timeline reaches back through them. A scene's own go on in the window,
// unless the flags need the world at their end.
Status seekToStart(editor::Editor& editor, const Setup& setup, ui::WaitScreen& wait) {
    const scene::Opening& opening = setup.opening;
    if (!setup.generations && opening.afterSteps.empty()) return editor.seekAhead(opening.steps);
    const auto seek = [&](std::int64_t generations) -> Status {
        const std::int64_t now = editor.simulation().generation();
        const ui::SteppingWatch watch(editor.engine().device(), wait, now,
                                      now + std::min(generations, limits::generation - now));
        TRY(editor.seekAhead(generations));
        return editor.finishSeek();
    };
    TRY(seek(opening.steps));
    TRY(editor.change([&opening](engine::Engine& engine) { return engine.reshape(opening.afterSteps); }));
    return seek(setup.generations.value_or(0));
}

ui::Message greetingFor(const Arguments& arguments) {
    using editor::Kept;
    if (!arguments.restore && editor::newestKept() == Kept::Drawing) {
        return {.text = "The window did not close last time, and your drawing is kept.",
                .remedies = {ui::remedyBy("Open it", "last drawing")},
                .kind = ui::Message::Kind::Warning,
                .stays = true};
    }
    if (!arguments.restore && !arguments.source && editor::isKept(Kept::World))
        return {.text = "Your last world is kept.", .remedies = {ui::remedyBy("Open it", "last world")}};
    return {.text = "Drag to look round, and turn the wheel to zoom."};
}

}  // namespace

Status windowCommand(const Arguments& arguments) {
    const Result<ui::Preferences> stored = ui::readPreferences();
    const ui::Preferences preferences = stored ? *stored : ui::Preferences();
    Screen screen;
    TRY_ASSIGN(Setup setup, readSetupInSight(arguments, preferences, screen));
    TRY(screen.open(preferences));
    platform::Window& window = *screen.window;
    ui::WaitScreen& wait = *screen.wait;
    if (window.device().info().software && !setup.qualityChosen && !preferences.settings.contains("view.quality"))
        setup.opening.settings.look.quality = render::Quality::Low;

    const ui::Progress building{.what = "Building the world"};
    wait.showAtOnce(building);
    setup.opening.world->mayGoOn = [&] { return wait.mayGoOn(building); };
    auto started = startEngine(window.device(), setup, engine::Pacing::Live);
    if (started.wasInterrupted()) return {};
    TRY_ASSIGN(const auto engine, std::move(started));
    editor::Editor editor(*engine);
    os::catchStopSignals();
    if (const Status sought = seekToStart(editor, setup, wait); !sought.wasInterrupted()) TRY(sought);

    ui::Message greeting = greetingFor(arguments);
    if (greeting.stays) os::say(greeting.text);
    if (!stored) {
        const std::string complaint =
            stored.error().message + "; no preference is used or saved until that is mended";
        warn(complaint);
        if (!greeting.stays) greeting = {.text = complaint, .kind = ui::Message::Kind::Warning};
    }
    editor::SceneKeeper keeper(editor);
    Status shown = ui::runApp(window, wait, editor, keeper,
                              {.captureFolder = arguments.captureFolder,
                               .shaders = setup.shaders,
                               .greeting = greeting,
                               .ink = setup.ink,
                               .preferences = preferences,
                               .savesPreferences = static_cast<bool>(stored)});
    constexpr double mostCellsKeptQuickly = 1 << 24;
    if (editor.simulation().spec().grid.area() > mostCellsKeptQuickly)
        wait.showAtOnce({.what = "Keeping the world for the next start", .canBeCancelled = false});
    if (const Status kept = keeper.keepAll(); !kept)
        warn("the world was not kept for the next start: " + kept.error().message);
    // Destroying the window would wait for a compile in the background, which can take seconds.
    if (os::stopRequested()) static_cast<void>(screen.window.release());
    return shown;
}

}  // namespace ember::cli
