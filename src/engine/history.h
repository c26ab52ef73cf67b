#pragma once

#include <deque>
#include <map>

#include "core/stopwatch.h"
#include "engine/simulation.h"

namespace ember::engine {

// A world's past, for undo and the timeline. It only watches: each edit begins an era, which keeps its first
// generation and some later ones. Every other generation is stepped again from those, and so is exact.
class History {
public:
    struct Moment {
        std::size_t era = 0;
        std::int64_t generation = 0;
        bool undoes = false;  // Whether the later edits then no longer lie ahead on the timeline.
    };
    struct Span {
        std::int64_t first = 0;
        std::int64_t last = 0;
    };

    // Call after every step and every finished edit. Unless `eager`, checkpoints are spaced out in time.
    void observe(const Simulation& simulation, std::int64_t budgetBytes, bool eager = false);

    // As in Golly, a run of generations is undone first, and then the edit before it.
    Result<Moment> undoTarget() const;
    Result<Moment> redoTarget() const;
    // On the way from the world's opening through its edits.
    Result<Moment> momentOf(std::int64_t generation) const;
    // Where a world that has been stepped up to an edit of its timeline should really be.
    std::optional<Moment> missedEdit() const;
    // The generation of the last edit before now, or of the opening.
    std::int64_t lastEdit() const { return eras_.empty() ? now_.generation : eras_[now_.era].start(); }
    // The generations that the world has been through since it was opened, as far as they are remembered.
    Span span() const;
    // Brings the world to `moment` or to a generation before it. The caller steps the rest.
    Status approach(Simulation& simulation, Moment moment);

    std::int64_t bytes() const { return bytes_; }
    // The world as it was right after cells were last drawn. May be null.
    const Snapshot* lastDrawing() const { return lastDrawing_.get(); }

private:
    struct Era {
        std::map<std::int64_t, std::shared_ptr<const Snapshot>> checkpoints;
        std::int64_t end = 0;  // Where the next edit was made, or the furthest generation if there is none.

        std::int64_t start() const { return checkpoints.begin()->first; }
        const Origin& origin() const { return checkpoints.begin()->second->origin; }
    };

    void beginEra(const Simulation& simulation, std::int64_t budgetBytes);
    void fitInto(std::int64_t budgetBytes);
    bool sameWorld(std::size_t era) const;
    Error forgotten(std::string_view otherwise) const;

    std::deque<Era> eras_;
    Moment now_;
    std::size_t tip_ = 0;  // The last era that has not been undone.
    std::uint64_t version_ = 0;
    std::int64_t bytes_ = 0;
    Stopwatch sinceCheckpoint_;
    std::shared_ptr<const Snapshot> lastDrawing_;
};

}  // namespace ember::engine
