#pragma once

#include "editor/rearrangements.h"
#include "editor/selection.h"
#include "engine/engine.h"
#include "world/history.h"
#include "world/population_log.h"

namespace ember::editor {

// What a person does to an engine's world: edits, and moves along its timeline. Every change of cells comes through
// here and can be undone. The engine is handed out as const, except to a command inside `change`.
class Editor {
public:
    // A run of generations that is too long for one frame. It goes on in `tick`.
    struct Seek {
        std::int64_t from = 0;
        std::int64_t to = 0;
    };

    // The world as it was right after the user last drew, placed, cleared or randomised cells, and left some alive.
    struct Drawing {
        world::EditId edit = world::EditId::None;      // None if nothing has been drawn.
        std::shared_ptr<const world::Snapshot> world;  // Null then, or if the world is too large to copy.
    };

    explicit Editor(engine::Engine& engine);

    const engine::Engine& engine() const { return engine_; }
    const world::Simulation& simulation() const { return engine_.simulation(); }
    const world::History& history() const { return history_; }
    const world::PopulationLog& populationLog() const { return populationLog_; }
    // The cycle that the world is known to be in. A world that was empty to begin with has not died out.
    std::optional<world::Cycle> verdict() const;
    const Drawing& lastDrawing() const { return lastDrawing_; }
    // Undo covers neither the settings nor the view, so the window may change them directly.
    scene::Settings& settings() { return engine_.settings(); }
    engine::Viewport& viewport() { return engine_.viewport(); }

    // Call in place of `Engine::tick`.
    Status tick(double seconds, Extent size);
    // Gives the engine a command, and records what it does to the world for undo.
    Status change(const std::function<Status(engine::Engine&)>& command);
    // The same for the engine's commands on its animation, which cannot fail.
    void changeAnimation(const std::function<void(engine::Engine&)>& command);
    void setPaused(bool paused) { engine_.setPaused(paused); }
    void setPacing(engine::Pacing pacing) { engine_.setPacing(pacing); }

    // Returns a warning about what could not be taken from the source, which is usually empty.
    // `mayGoOn` is as in world::Recipe.
    Result<std::string> open(const scene::Scene& source, const std::function<bool()>& mayGoOn = {});
    Status applyPreset(const scene::Scene& preset);

    // Makes the world unbounded. If its pattern may have met an edge since its last edit, it is stepped again from
    // there. Returns false if it may have met one earlier, which cannot be mended.
    Result<bool> removeEdges();

    int brushState() const { return std::min(engine_.settings().edit.state, simulation().spec().rule.states - 1); }
    // One stroke is one edit, and the world waits for its end. If `joined`, a line leads here from the stroke's
    // last cell.
    Status strokeTo(Point cell, int state, bool joined = true);
    void endStroke();

    // No larger than the grid of a bounded world. Empty if nothing is selected.
    const Box& selection() const { return selection_.box(); }
    bool isSelected(Point cell) const { return selection_.contains(cell); }
    void select(const Box& box) { selection_.set(box, !settings().look.isFlat()); }
    void selectAll() { select(simulation().bounds()); }
    // With no selection, these take the whole world.
    Status clear();
    Status randomise(std::uint64_t seed);
    Result<std::string> copy() const;
    SavedWorld cellsToSave() const;
    // Pauses the world. The cells then float, as Selection describes.
    Status rearrangeSelection(const Rearrangement& rearrange);
    // The cells that `rearrangeSelection` would take.
    Result<CellBand> selectedCells() const;

    std::optional<Hand> hand;
    // Drops the selection, and holds the pattern over the middle of the picture.
    Status pickUp(const Pattern& pattern);
    // The hand keeps its pattern.
    Status placeHand();

    // These pause the world and stop the animation. Each may start a seek.
    Status undo();
    Status redo();
    // Undoes all that has happened since this world replaced another.
    Status undoWorld();
    Status goTo(std::int64_t generation);
    Status stepBack() { return goTo(simulation().generation() - 1); }
    // Goes to the generation of the last edit. If the world is there already, goes to its first generation.
    Status rewind();

    // Starts a seek, or makes the present one longer. A running world runs on after it.
    Status seekAhead(std::int64_t generations);
    const std::optional<Seek>& seek() const { return seek_; }
    void cancelSeek() { seek_.reset(); }
    Status finishSeek();

    // Whether there are keyframes, events or a title, which `preview` would play.
    bool hasStart() const { return !engine_.player().animation().empty() || engine_.isTitle(); }
    // Goes back to the last edit, and plays those from their start.
    Status preview();

private:
    using Checkpoint = world::History::Checkpoint;

    // What a single undo goes back to during a tour, however many edits the tour's events have made.
    struct BeforeTour {
        world::EditId edit;
        std::int64_t generation;
        scene::Settings settings;
    };

    // Runs a command by which the user changes cells by hand.
    Status draw(const std::function<Status()>& command);
    Status undoTo(const Result<world::History::Moment>& moment);
    Status undoTour(const BeforeTour& before);
    Status carryOut(const scene::Opening& opening);
    // Shows the history the world as it is now.
    void record(Checkpoint when = Checkpoint::WhenDue);
    void recordDrawing();
    // After undo or redo, makes `lastDrawing` the latest one that still stands, if any does.
    void recallDrawing();
    // If a rewound world has been stepped past a later edit, makes that edit again.
    Status replayMissedEdits();
    Status restoreCheckpointFor(world::History::Moment moment);
    Status seekTo(const Result<world::History::Moment>& moment);
    Status continueSeek(double seconds);
    Box selectionOrAll() const;

    engine::Engine& engine_;
    world::History history_;
    world::PopulationLog populationLog_;
    Selection selection_{simulation()};
    world::EditId newestEdit_ = world::EditId::None;
    std::set<world::EditId> editsThatLeftNothing_;
    std::optional<Point> strokeEnd_;  // Set while a stroke is being drawn.
    bool hasUnrecordedDrawing_ = false;
    Drawing lastDrawing_;
    std::set<world::EditId> drawnEdits_;
    std::optional<BeforeTour> beforeTour_;  // Empty once the user has made an edit of their own.
    std::optional<Seek> seek_;
    engine::StepGovernor seekGovernor_;
};

}  // namespace ember::editor
