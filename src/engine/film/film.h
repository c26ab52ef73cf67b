// Renders a plan into a file, for the `render` command and for the window.
#pragma once

#include "engine/film/recording.h"
#include "engine/film/render_plan.h"

namespace ember::engine {

// Is told how far a film has come.
class FilmWatcher {
public:
    virtual void beginSearch(std::int64_t firstGeneration, std::int64_t generations) = 0;
    // From here on an interruption must leave a device that can draw the last frame.
    virtual void beginWarmUp() = 0;
    virtual void beginDrawing() = 0;
    virtual void noteFrames(std::int64_t done, std::int64_t all) = 0;
    virtual void beginFinishing() = 0;
    // If so, the next frame that is drawn is the last.
    virtual bool wantsStop() const = 0;

protected:
    ~FilmWatcher() = default;
};

struct Film {
    RenderPlan plan;  // With all that was open filled in.
    int end = 0;      // The frame after the last one that was taken.
    EmbeddedScene embedded{};

    int frames() const { return end - plan.firstWanted(); }
    bool wasInterrupted() const { return end < plan.endOfWanted(); }
};

// With no output, the frames are only drawn. The result is an interruption if the watcher stops it before any frame
// is wanted.
Result<Film> renderFilm(Engine& engine, RenderPlan plan, const std::optional<capture::Output>& output,
                        FilmWatcher& watcher);

}  // namespace ember::engine
