#pragma once

#include "engine/engine.h"
#include "engine/history.h"
#include "engine/vitals.h"

namespace ember::engine {

// What a person does to an engine's world: edits, and travel in time. Whatever changes the world can be undone,
// be it a command here or one given to the engine through `change`.
class Workbench {
public:
    struct Journey {
        std::int64_t from = 0;
        std::int64_t to = 0;
    };

    explicit Workbench(Engine& engine);

    Engine& engine() { return engine_; }
    const History& history() const { return history_; }
    const Vitals& vitals() const { return vitals_; }

    // In place of the engine's own.
    Status tick(double seconds, Extent size);
    Status change(const std::function<Status(Engine&)>& command);

    // A pattern, picture, mesh or scene.
    Status open(const std::filesystem::path& path);

    // One stroke is one edit, and the world waits for its end. With `joined`, a line leads to the cell from the
    // last.
    Status strokeTo(Point cell, int state, bool joined = true);
    void endStroke();

    // No larger than the grid. Empty if nothing is selected.
    const Box& selection() const { return selection_; }
    void select(const Box& box);
    void selectAll();
    // With no selection, these take the whole world.
    Status clear();
    Status randomise(std::uint64_t seed);
    Result<std::string> copy() const;
    SavedWorld forSaving() const;

    // The pattern in hand, to be turned and placed. Picking one up drops the selection.
    std::optional<CellGrid> stamp;
    Status pickUp(const Pattern& pattern);

    Status placeStamp(Point middle);

    // These pause. A long way becomes a journey, which goes on in `tick` until another command ends it.
    Status undo();
    Status redo();
    Status goTo(std::int64_t generation);
    Status stepBack();
    // To the last edit, or from there to the world's opening.
    Status rewind();
    // A journey that leaves the world running if it was.
    Status skip(std::int64_t generations);
    // Rewinds, and plays the keyframes and events from their start.
    Status preview();
    const std::optional<Journey>& journey() const { return journey_; }
    void cancelJourney() { journey_.reset(); }
    Status finishJourney();

private:
    void remember(bool eager = false);
    // Stepping on from a rewound world passes through its edits again.
    Status replayEdits();
    Status setOutFor(const std::function<Result<History::Moment>()>& moment);
    Status travel(double seconds);
    Box selectionOrAll() const;

    Engine& engine_;
    History history_;
    Vitals vitals_;
    Box selection_;
    Box selectionsGrid_;
    std::optional<Point> stroke_;
    std::optional<Journey> journey_;
    StepGovernor pace_;
};

}  // namespace ember::engine
