#include "editor/editor.h"

#include <bit>

#include "core/files/rle.h"
#include "core/limits.h"
#include "core/stamp.h"
#include "world/edits.h"
#include "world/saved_cells.h"

namespace ember::editor {
namespace {

using world::History;

// A seek steps in batches that take about so long, and leaves a checkpoint after each.
constexpr double secondsPerBatch = 0.06;
// The window still draws several frames a second during a seek.
constexpr double seekSecondsPerFrame = 2 * secondsPerBatch;
// Long enough to get from any checkpoint to the next, so that a step back never shows the generations on the way.
constexpr double seekSecondsBeforeFirstFrame = 6 * secondsPerBatch;
// A seek leaves a checkpoint so many generations before its end, from where the next steps back are quick.
constexpr std::int64_t generationsInLastBatch = 32;

// A seek stops often enough on its way for the plots to show a curve. HashLife is fastest by powers of two.
std::int64_t longestBatchOf(const Editor::Seek& seek) {
    constexpr std::int64_t fewestSamples = 32;
    const auto share = static_cast<std::uint64_t>((seek.to - seek.from) / fewestSamples);
    return std::max(static_cast<std::int64_t>(std::bit_floor(share)), 2 * generationsInLastBatch);
}

// Whether the grid is just the torus that the program starts with, and the cells on it have no need of its edges.
bool isMereCanvas(const world::Simulation& simulation) {
    const world::Provenance& origin = simulation.provenance();
    const WorldSpec& spec = simulation.spec();
    const bool isUsualGrid = spec.topology().wraps() && spec.grid.extent() == Extent{usualGridSide, usualGridSide};
    const bool cameWithFile = !origin.patternBounds.empty() && !origin.expectsOpenSpace;
    const Box cells = simulation.bounds();
    const bool touchesEdge = !cells.empty() && !spec.grid.padded(-1).contains(cells);
    return isUsualGrid && !origin.isRandom && !cameWithFile && !touchesEdge;
}

}  // namespace

Editor::Editor(engine::Engine& engine) : engine_(engine), populationLog_(engine.device()) {
    record();
}

Status Editor::tick(double seconds, Extent size) {
    Status sought = continueSeek(seekSecondsPerFrame);
    engine_.holdWorld(strokeEnd_ || seek_);
    const bool hadCycle = engine_.cycle().has_value();
    Status ticked = engine_.tick(seconds, size);
    TRY(replayMissedEdits());
    // A count that is a frame late would contradict a new verdict, or a picture that stands still.
    if (settings().time.paused || engine_.cycle().has_value() != hadCycle) {
        populationLog_.catchUp(simulation());
    } else {
        populationLog_.poll(simulation());
    }
    return sought ? ticked : sought;
}

std::optional<world::Cycle> Editor::verdict() const {
    const std::optional<world::Cycle> cycle = engine_.cycle();
    if (cycle && cycle->dead && editsThatLeftNothing_.contains(simulation().provenance().edit)) return std::nullopt;
    return cycle;
}

Status Editor::change(const std::function<Status(engine::Engine&)>& command) {
    endStroke();
    const sim::Revision before = simulation().cells().revision();
    const world::EditId editBefore = simulation().provenance().edit;
    Status done = command(engine_);
    if (simulation().cells().revision() != before) cancelSeek();
    if (simulation().provenance().edit != editBefore) beforeTour_.reset();
    TRY(replayMissedEdits());
    return done;
}

void Editor::changeAnimation(const std::function<void(engine::Engine&)>& command) {
    command(engine_);
    record();
}

void Editor::record(Checkpoint when) {
    selection_.followGrid();
    if (strokeEnd_) return;
    if (const world::EditId edit = simulation().provenance().edit; edit > newestEdit_) {
        newestEdit_ = edit;
        if (simulation().bounds().empty()) editsThatLeftNothing_.insert(edit);
    }
    history_.observe(simulation(), settings().time.historyBytes(), when);
    if (hasUnrecordedDrawing_) recordDrawing();
}

void Editor::recordDrawing() {
    hasUnrecordedDrawing_ = false;
    if (simulation().bounds().empty()) return;
    const world::EditId edit = simulation().provenance().edit;
    drawnEdits_.insert(edit);
    lastDrawing_ = {.edit = edit, .world = history_.afterLatestOf({edit})};
    if (lastDrawing_.world) return;
    // A drawing is kept even if undo is switched off.
    if (auto own = simulation().snapshot(limits::sceneBytes))
        lastDrawing_.world = std::make_shared<world::Snapshot>(*std::move(own));
}

void Editor::recallDrawing() {
    if (const auto drawing = history_.afterLatestOf(drawnEdits_))
        lastDrawing_ = {.edit = drawing->provenance().edit, .world = drawing};
}

Status Editor::draw(const std::function<Status()>& command) {
    const world::EditId before = simulation().provenance().edit;
    Status done = command();
    if (simulation().provenance().edit == before) return done;
    hasUnrecordedDrawing_ = true;
    beforeTour_.reset();
    return done;
}

Status Editor::replayMissedEdits() {
    record();
    const std::optional<History::Moment> moment = strokeEnd_ ? std::nullopt : history_.missedEdit();
    if (!moment) return {};
    TRY(restoreCheckpointFor(*moment));
    TRY(engine_.stepUnseen(moment->generation - simulation().generation()));
    record();
    return {};
}

// ---- Opening

Result<std::string> Editor::open(const scene::Scene& source, const std::function<bool()>& mayGoOn) {
    TRY_ASSIGN(scene::Opening opening, scene::resolve(engine_.current(), nullptr, source));
    if (opening.world && mayGoOn) opening.world->mayGoOn = mayGoOn;
    TRY(carryOut(opening));
    return opening.warning;
}

Status Editor::applyPreset(const scene::Scene& preset) {
    TRY_ASSIGN(const scene::Opening opening, scene::resolve(engine_.current(), &preset, {}));
    return carryOut(opening);
}

Status Editor::carryOut(const scene::Opening& opening) {
    const BeforeTour now{simulation().provenance().edit, simulation().generation(), settings()};
    const BeforeTour before = engine_.player().isTouring() ? beforeTour_.value_or(now) : now;
    TRY(change([&opening](engine::Engine& engine) { return engine.open(opening); }));
    if (opening.animationChange == scene::AnimationChange::StartTour) beforeTour_ = before;
    // As a seek, the steps can be cancelled, and the timeline reaches back through them.
    return seekAhead(opening.steps);
}

Result<bool> Editor::removeEdges() {
    const std::int64_t now = simulation().generation();
    const bool wasPaused = settings().time.paused;
    const world::Snapshot* afterLastEdit = history_.afterLastEdit();
    if (simulation().mayHaveReachedEdge() && afterLastEdit != nullptr && !afterLastEdit->mayHaveReachedEdge()) {
        TRY(goTo(history_.lastEdit()));
        TRY(finishSeek());
    }
    const bool isUnharmed = !simulation().mayHaveReachedEdge();
    TRY(change([](engine::Engine& engine) { return engine.setEdges(Edges::Grow); }));
    setPaused(wasPaused);
    TRY(seekAhead(now - simulation().generation()));
    return isUnharmed;
}

// ---- Drawing, the selection and the pattern in hand

Status Editor::strokeTo(Point cell, int state, bool joined) {
    cancelSeek();
    const Point from = joined ? strokeEnd_.value_or(cell) : cell;
    strokeEnd_ = cell;
    return draw([&] { return engine_.drawLine(from, cell, settings().edit.brush, state); });
}

void Editor::endStroke() {
    strokeEnd_.reset();
    record();
}

Box Editor::selectionOrAll() const {
    return selection().empty() ? simulation().outline() : selection();
}

Status Editor::clear() {
    const Selection::Floating* floating = selection_.floating();
    if (floating != nullptr) selection_.noteBeforeMove();
    return change([&](engine::Engine& engine) {
        return draw([&] {
            return floating != nullptr ? engine.replaceCells(floating->beneath)
                                       : engine.fillRegion(selectionOrAll(), 0);
        });
    });
}

Status Editor::randomise(std::uint64_t seed) {
    if (selectionOrAll().area() > limits::stampCells)
        return badInput("at most {} cells can be randomised at once; reseed for a whole soup", limits::stampCells);
    const double density = settings().world.density;
    return change([&](engine::Engine& engine) {
        return draw([&] { return engine.fillRegion(selectionOrAll(), density, seed); });
    });
}

SavedWorld Editor::cellsToSave() const {
    const Selection::Floating* floating = selection_.floating();
    return floating != nullptr ? world::cellsToSave(floating->cells, simulation().spec())
                               : world::cellsToSave(simulation(), selection());
}

Result<std::string> Editor::copy() const {
    SavedWorld cells = cellsToSave();
    if (isMereCanvas(simulation())) cells.spec.edges = Edges::Grow;
    return collect([&cells](const ByteSink& sink) { return writeRle(cells, sink); }, limits::clipboardBytes,
                   "the copied text");
}

Result<CellBand> Editor::selectedCells() const {
    if (selection().empty()) return badInput("nothing is selected");
    if (selection().area() > limits::stampCells || !fitsSomeGrid(selection()))
        return badInput("at most {} cells can be moved at once; select a smaller box", limits::stampCells);
    const Selection::Floating* floating = selection_.floating();
    return floating != nullptr ? floating->cells : world::cellsIn(simulation(), selection());
}

Status Editor::rearrangeSelection(const Rearrangement& rearrange) {
    TRY_ASSIGN(const CellBand before, selectedCells());
    Selection::Floating moved;
    TRY_ASSIGN(moved.cells, rearrange(before));
    const Selection::Floating* floating = selection_.floating();
    const CellBand leftBehind = floating != nullptr
                                    ? floating->beneath
                                    : CellBand{.cells = CellGrid(before.cells.size()), .corner = before.corner};
    selection_.noteBeforeMove();
    TRY(change([&](engine::Engine& engine) {
        return draw([&]() -> Status {
            TRY_ASSIGN(moved.beneath, engine.moveCells(leftBehind, moved.cells));
            return {};
        });
    }));
    selection_.noteMoved(std::move(moved));
    setPaused(true);
    return {};
}

Status Editor::pickUp(const Pattern& pattern) {
    TRY_ASSIGN(CellGrid cells, stampOf(*pattern.cells));
    hand = {.cells = std::move(cells), .middle = viewport().middleCell()};
    select({});
    return {};
}

Status Editor::placeHand() {
    if (!hand) return badInput("there is no pattern in hand");
    TRY(change([&](engine::Engine& engine) {
        return draw([&] { return engine.placeStamp(hand->cells, hand->middle); });
    }));
    hand->placedAt = hand->middle;
    return {};
}

// ---- The timeline. A stroke is ended first, because it adds an edit to the history.

Status Editor::undo() {
    endStroke();
    return undoTo(history_.undoTarget());
}

Status Editor::undoWorld() {
    endStroke();
    return undoTo(history_.endOfEarlierWorld());
}

Status Editor::undoTo(const Result<History::Moment>& moment) {
    const bool isTouring = engine_.player().isTouring();
    TRY(isTouring && beforeTour_ ? undoTour(*beforeTour_) : seekTo(moment));
    engine_.endTour();
    recallDrawing();
    selection_.recall();
    return {};
}

Status Editor::undoTour(const BeforeTour& before) {
    const std::optional<History::Moment> moment = history_.undoTargetAt(before.edit, before.generation);
    TRY(seekTo(moment ? *moment : history_.undoTarget()));
    scene::Settings& now = settings();
    now.look = before.settings.look;
    now.time.speed = before.settings.time.speed;
    now.world.seed = before.settings.world.seed;
    now.world.density = before.settings.world.density;
    return {};
}

Status Editor::redo() {
    endStroke();
    TRY(seekTo(history_.redoTarget()));
    recallDrawing();
    selection_.recall();
    return {};
}

Status Editor::goTo(std::int64_t generation) {
    endStroke();
    return seekTo(history_.momentOf(generation));
}

Status Editor::rewind() {
    endStroke();
    const bool isPastLastEdit = simulation().generation() > history_.lastEdit();
    return goTo(isPastLastEdit ? history_.lastEdit() : history_.span().first);
}

Status Editor::preview() {
    TRY(goTo(history_.lastEdit()));
    TRY(engine_.restartAnimation());
    record();
    setPaused(false);
    return {};
}

Status Editor::restoreCheckpointFor(History::Moment moment) {
    return history_.approach(moment,
                             [this](const world::Snapshot& checkpoint) { return engine_.restore(checkpoint); });
}

Status Editor::seekTo(const Result<History::Moment>& moment) {
    TRY(moment);
    TRY(restoreCheckpointFor(*moment));
    record();
    engine_.stopAnimation();
    setPaused(true);
    seek_ = {.from = simulation().generation(), .to = moment->generation};
    return continueSeek(seekSecondsBeforeFirstFrame);
}

Status Editor::seekAhead(std::int64_t generations) {
    if (generations == 0) return {};
    TRY(engine_.prepare(generations));
    const std::int64_t now = simulation().generation();
    const std::int64_t earlierGoal = seek_ ? seek_->to : now;
    seek_ = {.from = now, .to = earlierGoal + std::min(generations, limits::generation - earlierGoal)};
    return continueSeek(secondsPerBatch);
}

Status Editor::continueSeek(double seconds) {
    const Stopwatch sinceStart;
    while (seek_ && sinceStart.seconds() < seconds) {
        // It is put back below, so that an error ends the seek.
        const Seek seek = *seek_;
        seek_.reset();
        const std::int64_t left = seek.to - simulation().generation();
        if (left <= 0) break;
        TRY(engine_.prepare(left));

        const std::int64_t wanted = std::min(
            left > 2 * generationsInLastBatch ? left - generationsInLastBatch : left, longestBatchOf(seek));
        seekGovernor_.adaptTo(engine_.workload());
        // HashLife cannot tell beforehand how many generations fit a batch, and stops by the clock instead.
        const bool isInTree = simulation().inTree() != nullptr;
        const std::int64_t batch = isInTree ? wanted : seekGovernor_.allowed(wanted, simulation().stride());
        const Stopwatch stopwatch;
        TRY(engine_.fastForward(batch, isInTree ? Deadline(secondsPerBatch) : Deadline()));
        simulation().finish();
        if (!isInTree) seekGovernor_.observe(static_cast<double>(batch), stopwatch.seconds(), secondsPerBatch);

        const bool arrived = simulation().generation() == seek.to;
        record(arrived || isInTree ? Checkpoint::WhenDue : Checkpoint::Now);
        // On the way from a checkpoint to an earlier generation, the log already has finer samples.
        if (simulation().generation() > populationLog_.latest().generation) populationLog_.poll(simulation());
        if (!arrived) seek_ = seek;
    }
    return {};
}

Status Editor::finishSeek() {
    while (seek_) TRY(continueSeek(secondsPerBatch));
    return {};
}

}  // namespace ember::editor
