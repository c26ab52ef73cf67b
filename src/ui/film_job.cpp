#include "ui/film_job.h"

#include <cmath>

#include "os/signals.h"
#include "ui/device_watches.h"

namespace ember::ui {
namespace {

class FilmOnWaitScreen final : public engine::FilmWatcher {
public:
    FilmOnWaitScreen(gl::Device& device, WaitScreen& wait) : device_(device), wait_(wait) {
        wait.begin();
        // Every shader is compiled even after a cancel, so that the last frame is whole.
        device.mayCompile = [this](const gl::ShaderRecipe& /*recipe*/) {
            wait_.mayGoOn(progress_);
            return true;
        };
    }
    FilmOnWaitScreen(const FilmOnWaitScreen&) = delete;
    FilmOnWaitScreen& operator=(const FilmOnWaitScreen&) = delete;
    ~FilmOnWaitScreen() { device_.mayCompile = nullptr; }

    void beginSearch(std::int64_t /*firstGeneration*/, std::int64_t /*generations*/) override {
        searching_.emplace(device_, wait_);
    }
    void beginWarmUp() override {
        searching_.reset();
        wait_.showAtOnce(progress_);
    }
    void beginDrawing() override {}
    void noteFrames(std::int64_t done, std::int64_t all) override {
        progress_.detail = fmt::format("Frame {} of {}. Cancel keeps those so far.", done, all);
        progress_.share = static_cast<double>(done) / static_cast<double>(all);
        wait_.mayGoOn(progress_);
    }
    void beginFinishing() override { wait_.showAtOnce({.what = "Finishing the film", .canBeCancelled = false}); }
    bool wantsStop() const override { return wait_.wasCancelled() || os::stopRequested(); }

private:
    gl::Device& device_;
    WaitScreen& wait_;
    Progress progress_{.what = "Rendering the film", .detail = "Lighting the fire"};
    std::optional<SteppingWatch> searching_;
};

engine::RenderPlan planOfFilm(const UiState& state, const capture::VideoSpec& spec) {
    const engine::Engine& engine = state.editor.engine();
    const scene::Settings& settings = state.settings();
    const std::optional<double> played = engine.player().playing();
    const engine::FilmStart start{.settings = settings,
                                  .holdLeft = engine.holdLeft(),
                                  .animationLeft = played ? engine.player().animation().length() - *played : 0,
                                  .generationsHeld = engine.simulation().generationsHeld()};
    const scene::CaptureSettings& wanted = settings.capture;
    engine::RenderPlan plan{.size = spec.size,
                            .fps = std::min(spec.fps, start.fastestUseful()),
                            .warmUp = 1,
                            .loop = state.filmLoops && !state.editor.hasStart(),
                            .alpha = spec.hasAlpha,
                            .caption = engine.viewport().caption(),
                            .sizeIsOpen = wanted.width == 0 && wanted.height == 0,
                            .lengthIsOpen = wanted.seconds == 0,
                            .fromFrame = state.filmFromFrame};
    plan.frames =
        plan.lengthIsOpen ? engine::usualFrames(start, plan.fps) : engine::framesIn(wanted.seconds, plan.fps);
    return plan;
}

}  // namespace

Result<engine::Film> renderFilmInWindow(UiState& state, WaitScreen& wait, const capture::Output& output,
                                        const capture::VideoSpec& spec) {
    TRY_ASSIGN(const auto copy, state.editor.engine().forkForRecording());
    FilmOnWaitScreen watcher(copy->device(), wait);
    return engine::renderFilm(*copy, planOfFilm(state, spec), output, watcher);
}

}  // namespace ember::ui
