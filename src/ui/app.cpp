#include "ui/app.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <thread>

#include "core/text.h"
#include "gl/strict.h"
#include "os/signals.h"
#include "ui/capture_controller.h"
#include "ui/commands/command.h"
#include "ui/commands/file_actions.h"
#include "ui/device_watches.h"
#include "ui/interface.h"
#include "ui/pointer.h"
#include "ui/toolkit/gui.h"
#include "ui/wait_screen.h"

namespace ember::ui {
namespace {

// A resting window still wakes so often, to look for changed shaders and for a signal to stop.
constexpr double secondsBetweenChecks = 0.25;
// After a longer stall the world carries on from where it was, and does not rush to catch up.
constexpr double longestFrame = 0.25;
// A window draws so many frames after an event before it rests, however slow they are.
constexpr int framesToAnswer = 4;
// After a key or a click, it takes up to so many passes to open a dialog and give its field the keyboard.
constexpr int passesToAnswer = 5;

Desktop desktopOf(platform::Window& window, WaitScreen& wait) {
    return {.readClipboard = [&window] { return window.clipboard(); },
            .writeClipboard = [&window](const std::string& text) { window.setClipboard(text); },
            .toggleFullScreen = [&window] { window.toggleFullScreen(); },
            .closeWindow = [&window] { window.close(); },
            .mayGoOn = [&wait](const Progress& progress) { return wait.mayGoOn(progress); }};
}

bool waitsForFrame(Request request) {
    return request == Request::Picture || request == Request::PictureWithInterface || request == Request::Record ||
           request == Request::Film;
}

class App {
public:
    App(platform::Window& window, WaitScreen& wait, editor::Editor& editor, editor::SceneKeeper& keeper,
        AppOptions options)
        : window_(window),
          wait_(wait),
          editor_(editor),
          keeper_(keeper),
          engine_(editor.engine()),
          shaders_(std::move(options.shaders)),
          state_(editor, desktopOf(window, wait), options.captureFolder) {
        state_.ink = options.ink;
        state_.message = std::move(options.greeting);
        state_.preferences = options.preferences;
        if (options.savesPreferences) savedPreferences_ = options.preferences;
        wait_.drawBackdrop = [this] { drawWindow(engine_.viewport().lastPicture()); };
    }
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App() { wait_.drawBackdrop = nullptr; }

    Status run() {
        while (!window_.closing() && !os::stopRequested()) {
            const bool minimised = window_.framebufferSize().area() == 0;
            const bool rests = !state_.recording && (minimised || mayRest());
            std::ranges::move(wait_.takeEvents(), std::back_inserter(events_));
            const platform::Input input =
                window_.poll(rests && (minimised || events_.empty()) ? secondsBetweenChecks : 0);
            events_.insert(events_.end(), input.events.begin(), input.events.end());
            wait_.begin();
            const bool reloaded = reloadShaders();
            if (input.any || !events_.empty() || reloaded || !isStill()) quietFrames_ = 0;
            if (rests) frameClock_.lap();
            if (!minimised && !mayRest()) showFrame();
            if (minimised && state_.recording) nextPicture({});
            if (const Status kept = keeper_.keepDrawing(); !kept) state_.report(kept);
            if (preferencesClock_.seconds() > 1) savePreferences();
        }
        capture_.stop();
        savePreferences();
        TRY(capture_.status());
        return window_.device().check();
    }

private:
    bool isStill() const {
        return engine_.settings().time.paused && !editor_.seek() && !state_.recording &&
               !engine_.player().playing() && !state_.awaitsThread;
    }

    bool mayRest() const {
        const double patience = engine_.settings().time.idleAfter;
        return patience > 0 && quietFrames_ > framesToAnswer && quietClock_.seconds() > patience;
    }

    // Returns whether there is something new to show: other shaders, or an error in them.
    bool reloadShaders() {
        if (!shaders_ || shaderClock_.seconds() < secondsBetweenChecks) return false;
        shaderClock_.lap();
        const Result<bool> changed = shaders_->reload(window_.device());
        if (changed && !*changed) return false;
        if (!changed) {
            state_.report(changed.error());
        } else if (state_.change(&engine::Engine::rebuildKernel)) {
            const std::string& warning = shaders_->warning();
            state_.tell(warning.empty() ? "Reloaded the shaders." : "Reloaded the shaders, but " + warning);
        }
        return true;
    }

    void savePreferences() {
        preferencesClock_.lap();
        Preferences& preferences = state_.preferences;
        preferences.windowSize = window_.restorableSize().value_or(preferences.windowSize);
        if (!savedPreferences_ || preferences == *savedPreferences_) return;
        savedPreferences_ = preferences;
        if (const Status written = writePreferences(preferences); !written) {
            state_.report(failure("the window's preferences are not kept: {}", written.error().message));
            savedPreferences_.reset();
        }
    }

    // ---- Input

    // One pass of the interface, and then whatever its controls have asked for.
    void layOut() {
        state_.awaitsThread = false;
        gui_->beginPass();
        interface_.show(state_, meter_.pace());
        Gui::endPass();
        for (const UiState::Action& action : std::exchange(state_.actions, {})) perform(action);
    }

    // While an action lasts, its steps show on the wait screen, and can be cancelled there.
    void perform(const UiState::Action& action) {
        wait_.begin();
        {
            const SteppingWatch watch(window_.device(), wait_);
            action(state_);
        }
        wait_.begin();
    }

    // The interface answers each event in full before it sees the next, so the outcome is the same however many
    // came during a frame. A request for a picture is served after drawing, and later events wait for that.
    void answerEvents() {
        for (; !events_.empty() && !waitsForFrame(state_.request); events_.pop_front()) {
            const platform::InputEvent& event = events_.front();
            if (!event.isMovement()) {
                // This pass finds what the pointer has come to be over.
                layOut();
                pointer_.carryHand();
            }
            route(event);
            if (event.isMovement() || event.kind == platform::InputEvent::Kind::Wheel) continue;
            for (int pass = 0; pass < passesToAnswer; ++pass) layOut();
        }
        layOut();
    }

    // A key goes either to a command or to the interface, and never to both.
    void route(const platform::InputEvent& event) {
        if (Gui::hasPopup() && event.shortcut == "escape") return Gui::closeTopPopup();
        bool wasCommand = false;
        if (!event.shortcut.empty() && !Gui::hasPopup() && !ImGui::IsAnyItemActive())
            perform([&](UiState& state) { wasCommand = pressKey(state, event.shortcut); });
        if (wasCommand) return;
        if (event.kind == platform::InputEvent::Kind::Drop) {
            while (Gui::hasPopup()) Gui::closeTopPopup();
            perform([&event](UiState& state) { openFile(state, event.path); });
        }
        pointer_.follow(event);
        gui_->take(event);
    }

    // ---- Drawing

    void showFrame() {
        if (quietFrames_ == 0) quietClock_.lap();
        ++quietFrames_;
        ++frames_;
        meter_.count(engine_.simulation());
        wait_.textScale = state_.preferences.textScale;
        if (!gui_ || !gui_->suits(wait_.textScale)) gui_.emplace(window_, wait_.textScale);
        gui_->beginFrame();
        const float seconds = ImGui::GetIO().DeltaTime;
        answerEvents();
        editor_.viewport().timePasses(state_.timesPasses);
        editor_.viewport().setGridLines(state_.preferences.gridLines && state_.interfaceShown && !state_.recording);

        const Layout layout = Layout::of(state_);
        const Box view = inPixels(layout.picture);
        shownAt_ = inPixels(layout.pictureAsShown);
        pointer_.setView(shownAt_);
        const gl::RenderTarget* picture = nextPicture(view.extent());
        if (picture != nullptr) {
            pointer_.finishFrame(seconds);
            pointer_.drawMarks(*picture);
        }
        fillWithBackground(0);
        drawWindow(picture);
        window_.present();
        capture_.serve(window_.framebufferSize(), view);
        gui_->publishControls();
        showTitle();
    }

    // Over the background of the window's framebuffer, which must be bound.
    void drawWindow(const gl::RenderTarget* picture) const {
        if (picture != nullptr) picture->blitTo(0, upsideDown(shownAt_, window_.framebufferSize()));
        if (gui_) Gui::draw();
    }

    // Null if none could be drawn.
    const gl::RenderTarget* nextPicture(Extent size) {
        double seconds = std::min(frameClock_.seconds(), longestFrame);
        if (const engine::Recording* recording = state_.recording.get()) {
            // A fast machine waits, so that what is recorded can be watched. It waits a little less than a frame,
            // or it would miss the screen's next refresh.
            constexpr double shareOfFrame = 0.9;
            std::this_thread::sleep_for(std::chrono::duration<double>(shareOfFrame / recording->fps - seconds));
            seconds = 1 / recording->fps;
            size = recording->size;
        }
        frameClock_.lap();
        CompileWatch watch(window_.device(), wait_, mayGiveUpLook());
        const Status ticked = editor_.tick(seconds, size);
        const auto layer = editor_.viewport().drawLayer();
        if (!ticked) state_.report(ticked);
        if (wait_.wasCancelled()) {
            // A window that is closing keeps its look for the next start.
            if (!window_.closing() && !os::stopRequested()) giveUpLook();
            return nullptr;
        }
        drawnLook_ = engine_.settings().look;
        const auto picture = layer ? capture_.finishFrame(**layer) : layer;
        if (!picture) state_.report(picture.error());
        return picture ? *picture : nullptr;
    }

    // Whether there is a look to fall back on, if this one takes too long to compile.
    bool mayGiveUpLook() const {
        return !state_.recording &&
               (drawnLook_ ? *drawnLook_ != engine_.settings().look : !state_.exactView.isOn());
    }

    void giveUpLook() {
        wait_.begin();
        editor_.changeAnimation(&engine::Engine::stopAnimation);
        if (drawnLook_) {
            state_.settings().look = *drawnLook_;
            state_.tell("Cancelled.");
        } else {
            state_.exactView.enter();
            state_.tell("This is the exact flat view, which is ready at once.",
                        {remedyBy("Light the fire", "exact view")});
        }
        editor_.viewport().discardPicture();
    }

    void showTitle() {
        const WorldSpec& spec = engine_.simulation().spec();
        std::string title = "emberlife - ";
        if (const std::string& name = engine_.simulation().info().name; !name.empty())
            title += printable(name) + " - ";
        title += spec.rule.name;
        if (const auto cycle = editor_.verdict()) title += " - " + cycle->text();
        if (state_.recording)
            title += fmt::format(" - recording, {:.0f} s", std::floor(state_.recording->seconds()));
        if (engine_.settings().time.paused) title += fmt::format(" - paused at generation {}", spec.generation);
        if (gl::strict::enabled()) {
            title += fmt::format(" - frame {}, {} GL objects{}", frames_, gl::liveObjects(),
                                 ImGui::GetIO().WantTextInput ? ", typing" : "");
        }
        window_.setTitle(title);
    }

    platform::Window& window_;
    WaitScreen& wait_;
    editor::Editor& editor_;
    editor::SceneKeeper& keeper_;
    const engine::Engine& engine_;
    std::optional<engine::ShaderFolder> shaders_;
    std::optional<Gui> gui_;
    UiState state_;
    Interface interface_;
    Pointer pointer_{state_};
    CaptureController capture_{state_, wait_};
    std::deque<platform::InputEvent> events_;        // Those that have not been answered yet.
    std::optional<Preferences> savedPreferences_;    // Empty if they are not to be saved.
    std::optional<render::LookSettings> drawnLook_;  // That of the last whole frame.
    Box shownAt_;                                    // The picture's pixels, from the top left.
    PaceMeter meter_;
    Stopwatch frameClock_;
    Stopwatch shaderClock_;
    Stopwatch quietClock_;
    Stopwatch preferencesClock_;
    int quietFrames_ = 0;
    std::int64_t frames_ = 0;
};

}  // namespace

Status runApp(platform::Window& window, WaitScreen& wait, editor::Editor& editor, editor::SceneKeeper& keeper,
              AppOptions options) {
    return App(window, wait, editor, keeper, std::move(options)).run();
}

}  // namespace ember::ui
