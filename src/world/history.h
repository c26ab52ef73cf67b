#pragma once

#include <deque>
#include <map>
#include <set>

#include "core/stopwatch.h"
#include "world/simulation.h"

namespace ember::world {

// A world's past, for undo and the timeline, kept as checkpoints plus replay.
// An era is the run of generations from one edit to the next. Each keeps a snapshot of its first generation and of
// some later ones. Any other generation is stepped again from the nearest of those, and so is exact.
class History {
public:
    struct Moment {
        std::size_t era = 0;
        std::int64_t generation = 0;
        bool undoes = false;  // Whether going there takes the later edits off the timeline.
    };
    struct Span {
        std::int64_t first = 0;
        std::int64_t last = 0;
    };
    // Whether a checkpoint waits until some time has passed since the last.
    enum class Checkpoint { WhenDue, Now };

    // Call after every step and every finished edit.
    void observe(const Simulation& simulation, std::int64_t budgetBytes, Checkpoint when = Checkpoint::WhenDue);

    // As in Golly, a run of generations is undone first, and then the edit before it.
    Result<Moment> undoTarget() const;
    Result<Moment> redoTarget() const;
    // The last moment of the world that this one has replaced, as a target for undo.
    Result<Moment> endOfEarlierWorld() const;
    // That generation, with all the edits that were made up to it.
    Result<Moment> momentOf(std::int64_t generation) const;
    // A generation of the era that began with `edit`, as a target for undo. Empty if it has been forgotten.
    std::optional<Moment> undoTargetAt(EditId edit, std::int64_t generation) const;
    // A world that was rewound may be stepped past a later edit. Then this is the same generation with that edit.
    std::optional<Moment> missedEdit() const;
    // The generation of the latest edit up to now, or else the one at which the world was opened.
    std::int64_t lastEdit() const { return eras_.empty() ? now_.generation : eras_[now_.era].start(); }
    // The world right after that edit. Null if nothing is remembered.
    const Snapshot* afterLastEdit() const {
        return eras_.empty() ? nullptr : eras_[now_.era].checkpoints.begin()->second.get();
    }
    // The generations that the world has been through since it was opened, as far as they are remembered.
    Span span() const;
    // The generations within that span at which the world was edited, in order.
    std::vector<std::int64_t> edits() const;
    // Brings the world to `moment` or to a generation before it, by calling `restore` if stepping on would not get
    // there sooner. The caller steps the rest.
    Status approach(Moment moment, const std::function<Status(const Snapshot&)>& restore);

    // Whether nothing is remembered, because one copy of the world is over the budget.
    bool isEmpty() const { return eras_.empty(); }
    std::int64_t bytes() const { return bytes_; }
    // The world as it was right after the latest of these edits up to now. Null if none of them is remembered.
    std::shared_ptr<const Snapshot> afterLatestOf(const std::set<EditId>& edits) const;

private:
    struct Era {
        std::map<std::int64_t, std::shared_ptr<const Snapshot>> checkpoints;  // By generation.
        std::int64_t end = 0;  // Where the next edit was made, or the furthest generation if there is none.

        std::int64_t start() const { return checkpoints.begin()->first; }
        EditId edit() const { return checkpoints.begin()->second->provenance().edit; }
        WorldId world() const { return checkpoints.begin()->second->provenance().world; }
    };

    void beginEra(const Simulation& simulation, std::int64_t budgetBytes);
    void fitInto(std::int64_t budgetBytes);
    void dropLeastUsefulCheckpoint();
    void dropAnEra();
    bool isOnTimeline(std::size_t era) const;
    Error unreachable(std::string_view why) const;

    std::deque<Era> eras_;  // Empty while the world is too large for the budget.
    Moment now_;
    std::size_t lastLiveEra_ = 0;  // The eras after this one have been undone.
    EditId observedEdit_ = EditId::None;
    std::int64_t observedBudget_ = 0;
    std::int64_t bytes_ = 0;
    Stopwatch sinceCheckpoint_;
    double lastCheckpointSeconds_ = 0;
};

}  // namespace ember::world
