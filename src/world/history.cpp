#include "world/history.h"

#include <algorithm>
#include <limits>

namespace ember::world {
namespace {

// A replay is as fast as the first stepping was, so this also bounds the time that a step back takes.
constexpr double secondsBetweenCheckpoints = 0.1;
// A large tree is slow to copy, and is copied so much less often.
constexpr double waitPerSecondOfCheckpoint = 10;
// A replay checkpoint is any but the first of its era. It only saves time, whereas an edit cannot be made again. So
// when memory runs short, all but a few of them go before any edit is forgotten.
constexpr std::size_t mostReplayCheckpoints = 512;
constexpr std::size_t fewestReplayCheckpoints = 4;

// A shorter run than this is stepped again so quickly that it needs no checkpoint.
std::int64_t generationsBetweenCheckpoints(const WorldSpec& spec) {
    constexpr std::int64_t quickCellUpdates = std::int64_t{1} << 30;
    constexpr std::int64_t quickGenerations = 1024;
    return std::clamp<std::int64_t>(quickCellUpdates / spec.grid.extent().area(), 1, quickGenerations);
}

}  // namespace

void History::observe(const Simulation& simulation, std::int64_t budgetBytes, Checkpoint when) {
    const bool edited = simulation.provenance().edit != observedEdit_;
    const bool mayFitNow = eras_.empty() && budgetBytes > observedBudget_;
    observedEdit_ = simulation.provenance().edit;
    observedBudget_ = budgetBytes;
    if (edited || mayFitNow) beginEra(simulation, budgetBytes);
    now_.generation = simulation.generation();
    if (eras_.empty() || missedEdit()) return;

    Era& era = eras_[now_.era];
    if (&era == &eras_.back()) era.end = std::max(era.end, now_.generation);
    const std::int64_t lastCheckpoint = std::prev(era.checkpoints.upper_bound(now_.generation))->first;
    if (now_.generation - lastCheckpoint < generationsBetweenCheckpoints(simulation.spec())) return;
    const double wait = waitPerSecondOfCheckpoint * lastCheckpointSeconds_;
    if (when == Checkpoint::WhenDue && sinceCheckpoint_.seconds() < std::max(secondsBetweenCheckpoints, wait))
        return;
    sinceCheckpoint_.lap();
    // Half of the budget is left for the era's first checkpoint.
    if (auto snapshot = simulation.snapshot(budgetBytes / 2))
        era.checkpoints[now_.generation] = std::make_shared<Snapshot>(*std::move(snapshot));
    fitInto(budgetBytes);
    // The time of a world on the GPU is mostly that of waiting for its steps, which is no cost of the checkpoint.
    const double seconds = sinceCheckpoint_.lap();
    lastCheckpointSeconds_ = simulation.inTree() != nullptr ? seconds : 0;
}

void History::beginEra(const Simulation& simulation, std::int64_t budgetBytes) {
    auto taken = budgetBytes > 0 ? simulation.snapshot(budgetBytes) : std::nullopt;
    if (!taken) {
        eras_.clear();
        bytes_ = 0;
        return;
    }
    if (!eras_.empty()) {
        // An edit in the past replaces whatever came after it.
        eras_.resize(now_.era + 1);
        auto& checkpoints = eras_.back().checkpoints;
        checkpoints.erase(checkpoints.upper_bound(now_.generation), checkpoints.end());
        eras_.back().end = now_.generation;
    }
    const auto snapshot = std::make_shared<const Snapshot>(*std::move(taken));
    lastLiveEra_ = eras_.size();
    now_ = {.era = lastLiveEra_, .generation = snapshot->generation()};
    eras_.push_back({.checkpoints = {{now_.generation, snapshot}}, .end = now_.generation});
    fitInto(budgetBytes);
}

void History::fitInto(std::int64_t budgetBytes) {
    while (true) {
        std::size_t replayCheckpoints = 0;
        bytes_ = 0;
        for (const Era& era : eras_) {
            replayCheckpoints += era.checkpoints.size() - 1;
            for (const auto& [generation, snapshot] : era.checkpoints) bytes_ += snapshot->bytes();
        }
        const bool fits = bytes_ <= budgetBytes && replayCheckpoints <= mostReplayCheckpoints;
        const bool nothingToDrop = replayCheckpoints == 0 && eras_.size() == 1;
        if (fits || nothingToDrop) return;
        const bool hasOlderEra = now_.era > 0;
        if (replayCheckpoints > (hasOlderEra ? fewestReplayCheckpoints : 0)) {
            dropLeastUsefulCheckpoint();
        } else {
            dropAnEra();
        }
    }
}

// The checkpoint that will be missed least is close to the one before it, and far from the present.
void History::dropLeastUsefulCheckpoint() {
    double leastUse = std::numeric_limits<double>::infinity();
    std::size_t chosenEra = 0;
    std::int64_t chosenGeneration = 0;
    for (std::size_t era = 0; era < eras_.size(); ++era) {
        const auto& checkpoints = eras_[era].checkpoints;
        for (auto checkpoint = std::next(checkpoints.begin()); checkpoint != checkpoints.end(); ++checkpoint) {
            const auto gap = static_cast<double>(checkpoint->first - std::prev(checkpoint)->first);
            const double distance = std::abs(static_cast<double>(checkpoint->first - now_.generation));
            const double use = gap / (1 + distance);
            if (use >= leastUse) continue;
            leastUse = use;
            chosenEra = era;
            chosenGeneration = checkpoint->first;
        }
    }
    eras_[chosenEra].checkpoints.erase(chosenGeneration);
}

// Drops the oldest era, or the newest if the world is in the oldest.
void History::dropAnEra() {
    if (now_.era > 0) {
        eras_.pop_front();
        --now_.era;
        --lastLiveEra_;
    } else {
        eras_.pop_back();
        lastLiveEra_ = std::min(lastLiveEra_, eras_.size() - 1);
    }
}

bool History::isOnTimeline(std::size_t era) const {
    return era <= lastLiveEra_ && eras_[era].world() == eras_[now_.era].world();
}

Error History::unreachable(std::string_view why) const {
    return badInput("{}", eras_.empty() ? "this world is too large for the setting time.history" : why);
}

Result<History::Moment> History::undoTarget() const {
    if (!eras_.empty() && now_.generation > eras_[now_.era].start())
        return Moment{.era = now_.era, .generation = eras_[now_.era].start(), .undoes = true};
    if (eras_.empty() || now_.era == 0) return unreachable("there is nothing to undo");
    return Moment{.era = now_.era - 1, .generation = eras_[now_.era - 1].end, .undoes = true};
}

std::optional<History::Moment> History::undoTargetAt(EditId edit, std::int64_t generation) const {
    for (std::size_t era = 0; era < eras_.size() && era <= now_.era; ++era) {
        if (eras_[era].edit() == edit) return Moment{.era = era, .generation = generation, .undoes = true};
    }
    return std::nullopt;
}

Result<History::Moment> History::redoTarget() const {
    if (!eras_.empty() && now_.generation < eras_[now_.era].end)
        return Moment{.era = now_.era, .generation = eras_[now_.era].end};
    if (now_.era + 1 >= eras_.size()) return unreachable("there is nothing to redo");
    return Moment{.era = now_.era + 1, .generation = eras_[now_.era + 1].start()};
}

Result<History::Moment> History::endOfEarlierWorld() const {
    std::size_t first = eras_.empty() ? 0 : now_.era;
    while (first > 0 && isOnTimeline(first - 1)) --first;
    if (first == 0) return unreachable("no earlier world is remembered");
    return Moment{.era = first - 1, .generation = eras_[first - 1].end, .undoes = true};
}

Result<History::Moment> History::momentOf(std::int64_t generation) const {
    if (generation < span().first) return unreachable(fmt::format("the earliest generation is {}", span().first));
    Moment moment{.era = now_.era, .generation = generation};
    if (eras_.empty()) return moment;
    while (eras_[moment.era].start() > generation) --moment.era;
    while (isOnTimeline(moment.era + 1) && eras_[moment.era + 1].start() <= generation) ++moment.era;
    return moment;
}

std::optional<History::Moment> History::missedEdit() const {
    const std::size_t next = now_.era + 1;
    if (eras_.empty() || !isOnTimeline(next) || eras_[next].start() > now_.generation) return std::nullopt;
    return *momentOf(now_.generation);
}

History::Span History::span() const {
    Span span{.first = now_.generation, .last = now_.generation};
    for (std::size_t era = 0; era < eras_.size(); ++era) {
        if (!isOnTimeline(era)) continue;
        span.first = std::min(span.first, eras_[era].start());
        span.last = std::max(span.last, eras_[era].end);
    }
    return span;
}

std::vector<std::int64_t> History::edits() const {
    std::vector<std::int64_t> generations;
    for (std::size_t era = 1; era < eras_.size(); ++era) {
        if (isOnTimeline(era - 1) && isOnTimeline(era)) generations.push_back(eras_[era].start());
    }
    return generations;
}

std::shared_ptr<const Snapshot> History::afterLatestOf(const std::set<EditId>& edits) const {
    for (std::size_t count = eras_.empty() ? 0 : now_.era + 1; count > 0; --count) {
        const Era& era = eras_[count - 1];
        if (edits.contains(era.edit())) return era.checkpoints.begin()->second;
    }
    return nullptr;
}

Status History::approach(Moment moment, const std::function<Status(const Snapshot&)>& restore) {
    if (eras_.empty()) return {};
    // A checkpoint before the moment is preferred to one at it, so that the last step shows its births.
    const auto& checkpoints = eras_[moment.era].checkpoints;
    auto nearest = checkpoints.lower_bound(moment.generation);
    if (nearest != checkpoints.begin()) --nearest;
    const Snapshot& checkpoint = *nearest->second;

    const bool isCloserAlready = moment.era == now_.era && checkpoint.generation() <= now_.generation &&
                                 now_.generation <= moment.generation;
    if (!isCloserAlready) {
        TRY(restore(checkpoint));
        now_ = {.era = moment.era, .generation = checkpoint.generation()};
        observedEdit_ = checkpoint.provenance().edit;
    }
    lastLiveEra_ = moment.undoes ? moment.era : std::max(lastLiveEra_, moment.era);
    return {};
}

}  // namespace ember::world
