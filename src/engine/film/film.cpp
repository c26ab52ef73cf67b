#include "engine/film/film.h"

#include "engine/film/offline_render.h"
#include "engine/shader_folder.h"

namespace ember::engine {
namespace {

// Gives `keep` each frame that is wanted, or only the last. Returns the frame after that.
Result<int> takeFrames(OfflineRender& render, FilmWatcher& watcher,
                       const std::function<Status(const gl::RenderTarget&)>& keep) {
    const RenderPlan& plan = render.plan();
    watcher.beginWarmUp();
    TRY(render.warmUp());
    watcher.beginDrawing();
    for (int frame = render.firstFrame();; ++frame) {
        const auto isLast = [&] { return frame + 1 == plan.endOfWanted() || watcher.wantsStop(); };
        if (frame < plan.firstWanted() && watcher.wantsStop()) {
            // Only a warm-up can be cut short without making the frames wrong.
            if (plan.loop || plan.firstWanted() > 0) return interruption();
            frame = 0;
        }
        const bool isWanted = frame >= plan.firstWanted() && (!plan.still || isLast());
        TRY_ASSIGN(const gl::RenderTarget* picture, render.take(frame, isWanted));
        if (picture != nullptr) TRY(keep(*picture));
        if (picture != nullptr && isLast()) return frame + 1;
        watcher.noteFrames(frame + 1 - render.firstFrame(), std::int64_t{plan.endOfWanted()} - render.firstFrame());
    }
}

}  // namespace

Result<Film> renderFilm(Engine& engine, RenderPlan plan, const std::optional<capture::Output>& output,
                        FilmWatcher& watcher) {
    if (output) {
        plan.linear = output->kind == capture::Output::Kind::Light;
        plan.still = !output->keepsEveryFrame();
    }
    OfflineRender render(engine, plan);
    if (plan.loop) watcher.beginSearch(engine.simulation().generation(), generationsSearchedForLoop);
    TRY(render.prepare());
    plan = render.plan();

    std::unique_ptr<Recording> recording;
    EmbeddedScene embedded{};
    const auto keep = [&](const gl::RenderTarget& picture) -> Status {
        TRY(checkShaders(engine.device()));
        if (!output) return {};
        if (plan.still) {
            TRY_ASSIGN(embedded, saveStill(engine, picture, *output, plan.alpha));
            return {};
        }
        // Started only now, so that it carries the scene of its first frame.
        if (!recording) {
            const bool hasFewColours = engine.settings().look.isExact() && engine.player().animation().empty();
            const capture::VideoSpec spec{
                .size = plan.size,
                .fps = plan.fps,
                .hasAlpha = plan.alpha,
                .framesOfFewColours = hasFewColours ? plan.endOfWanted() - plan.firstWanted() : 0};
            TRY_ASSIGN(recording, Recording::start(engine, *output, spec, plan.firstWanted()));
        }
        return recording->add(picture);
    };
    const Result<int> end = takeFrames(render, watcher, keep);
    watcher.beginFinishing();
    engine.device().finish();
    if (recording) TRY(recording->finish(end ? Status() : end.error()));
    TRY(end);
    return Film{plan, *end, recording ? recording->embeddedScene() : embedded};
}

}  // namespace ember::engine
