#include "ui/app.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <thread>

#include "core/limits.h"
#include "core/text.h"
#include "gl/strict.h"
#include "os/signals.h"
#include "ui/file_dialog.h"
#include "ui/gui.h"
#include "ui/panel.h"
#include "ui/pointer.h"
#include "ui/shortcuts.h"
#include "ui/studio.h"

namespace ember::ui {
namespace {

class App {
public:
    App(platform::Window& window, engine::Workbench& bench, AppOptions options)
        : window_(window),
          bench_(bench),
          engine_(bench.engine()),
          shaders_(std::move(options.shaders)),
          actions_(bench, window, options.captureFolder) {
        actions_.tell(options.greeting);
    }

    Status run() {
        while (!window_.closing() && !os::stopRequested()) {
            const bool minimised = window_.framebufferSize().area() == 0;
            const bool rests = !actions_.recording && (minimised || mayRest());
            const platform::Input input = window_.poll(rests ? 0.25 : 0);
            const bool reloaded = reloadShaders();
            if (input.any || reloaded || !isStill()) quietFrames_ = 0;
            if (rests) frameClock_.lap();
            if (!minimised && !mayRest()) showFrame(input);
            if (minimised && actions_.recording) nextPicture({});
        }
        studio_.stop();
        TRY(studio_.status());
        return window_.device().check();
    }

private:
    bool isStill() const {
        return engine_.settings().time.paused && !bench_.journey() && !actions_.recording &&
               !engine_.director().playing();
    }

    // ImGui takes a few frames to answer an event, however slow they are.
    bool mayRest() const {
        const double patience = engine_.settings().time.idleAfter;
        return patience > 0 && quietFrames_ > 4 && quietClock_.seconds() > patience;
    }

    // Returns whether anything is to be seen of it.
    bool reloadShaders() {
        if (!shaders_ || shaderClock_.seconds() < 0.25) return false;
        shaderClock_.lap();
        const Result<bool> changed = shaders_->reload(window_.device());
        if (changed && !*changed) return false;
        if (actions_.report(changed ? engine_.simulation().rebuildKernel(engine_.settings().world)
                                    : changed.error()))
            actions_.tell("Reloaded the shaders.");
        return true;
    }

    void showInterface(const platform::Input& input, float left) {
        const bool wasTyping = ImGui::GetIO().WantTextInput;
        const bool inDialog = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        const Pace& pace = meter_.measure(engine_.simulation().spec().generation);
        if (actions_.panelShown) panel_.show(pace);
        files_.show(actions_);
        showKeys(actions_);
        actions_.message().show(left);
        studio_.showIndicator(left);
        actions_.serves(Request::Close);

        // A field may have just lost the keyboard, or just gained it. Either way the keys were meant for it.
        if (!wasTyping && !ImGui::IsAnyItemActive() && !inDialog)
            keys_.insert(keys_.end(), input.keys.begin(), input.keys.end());
        if (inDialog && std::ranges::count(input.keys, "escape") > 0) actions_.request = Request::Close;
        pressKeys();
        for (const std::filesystem::path& path : input.dropped) actions_.open(path);
    }

    // Keys wait their turn while a request is still to be served. Those after a request for a field were meant for
    // it.
    void pressKeys() {
        for (; !keys_.empty() && actions_.request == Request::None; keys_.pop_front())
            pressKey(actions_, keys_.front());
        const Request request = actions_.request;
        const bool wantsPanel = request == Request::GoTo || request == Request::Rule || request == Request::Search;
        actions_.panelShown |= wantsPanel;
        if (wantsPanel || request == Request::Open || request == Request::Save) keys_.clear();
    }

    void showFrame(const platform::Input& input) {
        if (quietFrames_++ == 0) quietClock_.lap();
        if (!gui_ || !gui_->suits(window_)) gui_.emplace(window_);
        Gui::beginFrame(input);
        const Extent size = window_.framebufferSize();
        const float panelWidth = actions_.panelShown ? Panel::width() : 0;
        const auto left = static_cast<int>(panelWidth * window_.pixelsPerUnit());
        const Box view{left, 0, std::clamp(size.width - left, 1, limits::pictureSide),
                       std::clamp(size.height, 1, limits::pictureSide)};
        pointer_.follow(input, placeIn(view));
        showInterface(input, panelWidth);

        const gl::RenderTarget* picture = nextPicture(view.extent());
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        if (picture != nullptr) {
            pointer_.drawMarks(*picture);
            picture->blitTo(0, placeIn(view));
        }
        Gui::endFrame();
        window_.present();
        studio_.serve(view.extent(), left);
        showTitle();
    }

    // A recording keeps its own shape, and is fitted into the middle of the view.
    Box placeIn(const Box& view) const {
        if (!actions_.recording) return view;
        const Extent size = actions_.recording->size;
        const std::int64_t width = std::clamp<std::int64_t>(view.height * size.width / size.height, 1, view.width);
        const std::int64_t height = std::clamp<std::int64_t>(view.width * size.height / size.width, 1, view.height);
        return {view.x + (view.width - width) / 2, (view.height - height) / 2, width, height};
    }

    // Null if none could be drawn.
    const gl::RenderTarget* nextPicture(Extent size) {
        // After a stall the world carries on from where it was, and does not rush to catch up.
        double seconds = std::min(frameClock_.seconds(), 0.25);
        if (const engine::Recording* recording = actions_.recording.get()) {
            // A fast machine waits, so that what is recorded can be watched. The slack leaves 60 Hz to the screen.
            std::this_thread::sleep_for(std::chrono::duration<double>(0.9 / recording->fps - seconds));
            seconds = 1 / recording->fps;
            size = recording->size;
        }
        frameClock_.lap();
        if (const Status ticked = bench_.tick(seconds, size); !ticked) actions_.report(ticked);
        const auto picture = engine_.draw();
        if (picture) studio_.addFrame(**picture);
        if (!picture) actions_.report(picture.error());
        return picture ? *picture : nullptr;
    }

    void showTitle() {
        const WorldSpec& spec = engine_.simulation().spec();
        std::string title = "emberlife - ";
        if (const std::string& name = engine_.simulation().info().name; !name.empty())
            title += asUtf8(name) + " - ";
        title += spec.rule.name;
        if (const auto cycle = engine_.cycle()) title += " - " + cycle->text();
        if (actions_.recording)
            title += fmt::format(" - recording, {:.0f} s", std::floor(actions_.recording->seconds()));
        if (engine_.settings().time.paused) title += fmt::format(" - paused at generation {}", spec.generation);
        if (gl::strict::enabled()) {
            title += fmt::format(" - frame {}, {} GL objects{}", ImGui::GetFrameCount(), gl::liveObjects(),
                                 ImGui::GetIO().WantTextInput ? ", typing" : "");
        }
        window_.setTitle(title);
    }

    platform::Window& window_;
    engine::Workbench& bench_;
    engine::Engine& engine_;
    std::optional<engine::ShaderFolder> shaders_;
    std::optional<Gui> gui_;
    Actions actions_;
    Panel panel_{actions_};
    Pointer pointer_{actions_};
    Studio studio_{actions_};
    FileDialog files_;
    std::deque<std::string> keys_;
    PaceMeter meter_;
    Stopwatch frameClock_;
    Stopwatch shaderClock_;
    Stopwatch quietClock_;
    int quietFrames_ = 0;
};

}  // namespace

Status runApp(platform::Window& window, engine::Workbench& bench, AppOptions options) {
    return App(window, bench, std::move(options)).run();
}

}  // namespace ember::ui
