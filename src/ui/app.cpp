#include "ui/app.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "core/stopwatch.h"
#include "ui/gui.h"
#include "ui/panel.h"

namespace ember::ui {
namespace {

// Averages over half a second, so that the figures can be read.
class PaceMeter {
public:
    const Pace& measure(std::int64_t generation) {
        ++frames_;
        generations_ += std::max<std::int64_t>(generation - lastGeneration_.value_or(generation), 0);
        lastGeneration_ = generation;
        if (stopwatch_.seconds() < 0.5) return pace_;
        const double seconds = stopwatch_.lap();
        pace_ = {seconds / std::exchange(frames_, 0),
                 static_cast<double>(std::exchange(generations_, 0)) / seconds};
        return pace_;
    }

private:
    Stopwatch stopwatch_;
    int frames_ = 0;
    std::int64_t generations_ = 0;
    std::optional<std::int64_t> lastGeneration_;
    Pace pace_;
};

class App {
public:
    App(platform::Window& window, engine::Engine& engine, const std::filesystem::path& captureFolder)
        : window_(window),
          engine_(engine),
          gui_(window),
          actions_(engine, captureFolder),
          panel_(engine, actions_) {}

    Status run() {
        while (!window_.closing()) {
            const bool minimised = window_.framebufferSize().area() == 0;
            const std::string keys = window_.pollKeys(minimised ? 0.25 : 0);
            if (minimised) continue;
            // Asked before the new frame, so that it refers to the field that had the keys when they were typed.
            if (!ImGui::GetIO().WantTextInput) {
                for (const char key : keys) handleKey(key);
            }
            showFrame();
        }
        return window_.device().check();
    }

private:
    void handleKey(char key) {
        switch (key) {
            case ' ': return actions_.togglePause();
            case 'n': return actions_.step();
            case 'r': return actions_.reseed();
            case 's': return actions_.saveRaw();
            case 'p': return actions_.savePicture();
            case '+':
            case '=': return actions_.changeSpeed(2);
            case '-': return actions_.changeSpeed(0.5);
            case 'h': panelShown_ = !panelShown_; return;
            case 'q': return window_.close();
            default: return;
        }
    }

    void steer(const Box& view) {
        const ImGuiIO& io = ImGui::GetIO();
        engine_.stir({});
        if (io.WantCaptureMouse || !ImGui::IsMousePosValid()) return;
        const double pixelsPerUnit = io.DisplayFramebufferScale.x;
        const glm::dvec2 drag = ImGui::IsMouseDragging(ImGuiMouseButton_Left, 0)
                                    ? glm::dvec2(io.MouseDelta.x, io.MouseDelta.y) * pixelsPerUnit
                                    : glm::dvec2(0);
        const double zoom = std::pow(1.2, io.MouseWheel);
        render::LookSettings& look = engine_.settings().look;
        const glm::dvec2 cursor = glm::dvec2(io.MousePos.x, io.MousePos.y) * pixelsPerUnit - glm::dvec2(view.x, 0);
        if (!ImGui::IsAnyMouseDown()) {
            const glm::dvec2 speed =
                glm::dvec2(io.MouseDelta.x, -io.MouseDelta.y) * pixelsPerUnit / double{io.DeltaTime};
            engine_.stir({glm::dvec2(cursor.x, static_cast<double>(view.height) - cursor.y) /
                              glm::dvec2(view.width, view.height),
                          speed / static_cast<double>(view.height)});
        }
        if (look.isFlat()) {
            render::panFlat(look.flat, engine_.subject(), view.extent(), drag);
            if (zoom != 1) render::zoomFlat(look.flat, engine_.subject(), view.extent(), cursor, zoom);
        } else {
            render::orbit(look.camera, drag / static_cast<double>(view.height), zoom);
        }
    }

    void showFrame() {
        Gui::beginFrame();
        const Extent size = window_.framebufferSize();
        const int left =
            panelShown_ ? static_cast<int>(Panel::width() * ImGui::GetIO().DisplayFramebufferScale.x) : 0;
        const Box view{left, 0, std::clamp(size.width - left, 1, limits::pictureSide),
                       std::clamp(size.height, 1, limits::pictureSide)};
        steer(view);
        const Pace& pace = meter_.measure(engine_.simulation().spec().generation);
        if (panelShown_) panel_.show(pace);

        // After a stall the world carries on from where it was, and does not rush to catch up.
        const auto picture = engine_.frame(std::min(frameClock_.lap(), 0.25), view.extent());
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        if (picture) {
            const auto [width, height] = view.extent();
            glBindFramebuffer(GL_READ_FRAMEBUFFER, (*picture)->framebuffer().id());
            glBlitFramebuffer(0, 0, width, height, left, 0, left + width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        } else {
            actions_.report(picture.error());
        }
        Gui::endFrame();
        window_.present();
        showTitle();
    }

    void showTitle() {
        const WorldSpec& spec = engine_.simulation().spec();
        const std::string& name = engine_.simulation().info().name;
        const std::string state =
            engine_.settings().time.paused ? fmt::format(" - paused at generation {}", spec.generation) : "";
        window_.setTitle(
            fmt::format("emberlife - {}{}{}", name.empty() ? "" : name + " - ", spec.rule.name, state));
    }

    platform::Window& window_;
    engine::Engine& engine_;
    Gui gui_;
    Actions actions_;
    Panel panel_;
    PaceMeter meter_;
    Stopwatch frameClock_;
    bool panelShown_ = true;
};

}  // namespace

Status runApp(platform::Window& window, engine::Engine& engine, const std::filesystem::path& captureFolder) {
    return App(window, engine, captureFolder).run();
}

}  // namespace ember::ui
