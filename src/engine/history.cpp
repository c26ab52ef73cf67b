#include "engine/history.h"

#include <algorithm>

namespace ember::engine {
namespace {

// Stepping takes no longer than the clock allows it, so this also bounds the time that a replay takes.
constexpr double secondsBetweenCheckpoints = 0.1;
constexpr std::size_t mostLaterCheckpoints = 512;

// Fewer generations than these are stepped again in no time.
std::int64_t generationsBetweenCheckpoints(const WorldSpec& spec) {
    return std::clamp<std::int64_t>((std::int64_t{1} << 30) / spec.grid.extent().area(), 1, 1024);
}

}  // namespace

void History::observe(const Simulation& simulation, std::int64_t budgetBytes, bool eager) {
    const bool changed = std::exchange(version_, simulation.origin().version) != simulation.origin().version;
    if (changed) beginEra(simulation, budgetBytes);
    now_.generation = simulation.spec().generation;
    if (eras_.empty()) return;
    Era& era = eras_[now_.era];
    if (missedEdit()) return;
    if (&era == &eras_.back()) era.end = std::max(era.end, now_.generation);
    const std::int64_t gap = now_.generation - std::prev(era.checkpoints.upper_bound(now_.generation))->first;
    if (gap < generationsBetweenCheckpoints(simulation.spec()) ||
        (!eager && sinceCheckpoint_.seconds() < secondsBetweenCheckpoints))
        return;
    if (auto snapshot = simulation.snapshot(budgetBytes / 2))
        era.checkpoints[now_.generation] = std::make_shared<Snapshot>(*std::move(snapshot));
    fitInto(budgetBytes);
    sinceCheckpoint_.lap();
}

void History::beginEra(const Simulation& simulation, std::int64_t budgetBytes) {
    auto taken = budgetBytes > 0 ? simulation.snapshot(budgetBytes) : std::nullopt;
    if (!taken) {
        eras_.clear();
        bytes_ = 0;
        return;
    }
    if (!eras_.empty()) {
        eras_.resize(now_.era + 1);
        auto& checkpoints = eras_.back().checkpoints;
        checkpoints.erase(checkpoints.upper_bound(now_.generation), checkpoints.end());
        eras_.back().end = now_.generation;
    }
    const auto snapshot = std::make_shared<const Snapshot>(*std::move(taken));
    if (snapshot->origin.justDrawn && !snapshot->region.empty()) lastDrawing_ = snapshot;
    tip_ = eras_.size();
    now_ = {tip_, snapshot->spec.generation};
    eras_.push_back({{{now_.generation, snapshot}}, now_.generation});
    fitInto(budgetBytes);
}

void History::fitInto(std::int64_t budgetBytes) {
    for (;;) {
        // The checkpoint that will be missed least leaves a small gap, far from the present.
        struct {
            double loss = 0;
            Era* era = nullptr;
            std::int64_t generation = 0;
        } spare;
        std::size_t later = 0;
        bytes_ = 0;
        for (Era& era : eras_) {
            std::int64_t before = era.start();
            for (const auto& [generation, snapshot] : era.checkpoints) {
                bytes_ += snapshot->bytes();
                if (generation == era.start()) continue;
                ++later;
                const auto gap = static_cast<double>(generation - std::exchange(before, generation));
                const double loss = gap / (1 + std::abs(static_cast<double>(generation - now_.generation)));
                if (spare.era == nullptr || loss < spare.loss) spare = {loss, &era, generation};
            }
        }
        if ((bytes_ <= budgetBytes && later <= mostLaterCheckpoints) || (later == 0 && eras_.size() == 1)) return;
        // Edits cannot be stepped again, so all but a few checkpoints go before any edit is forgotten.
        if (spare.era != nullptr && (later > 4 || now_.era == 0)) {
            spare.era->checkpoints.erase(spare.generation);
        } else if (now_.era > 0) {
            eras_.pop_front();
            --now_.era;
            --tip_;
        } else {
            eras_.pop_back();
            tip_ = std::min(tip_, eras_.size() - 1);
        }
    }
}

bool History::sameWorld(std::size_t era) const {
    return era <= tip_ && eras_[era].origin().opening == eras_[now_.era].origin().opening;
}

Error History::forgotten(std::string_view otherwise) const {
    return badInput("{}", eras_.empty() ? "this world is too large for the setting time.history" : otherwise);
}

Result<History::Moment> History::undoTarget() const {
    if (!eras_.empty() && now_.generation > eras_[now_.era].start())
        return Moment{now_.era, eras_[now_.era].start(), true};
    if (eras_.empty() || now_.era == 0) return forgotten("there is nothing to undo");
    return Moment{now_.era - 1, eras_[now_.era - 1].end, true};
}

Result<History::Moment> History::redoTarget() const {
    if (!eras_.empty() && now_.generation < eras_[now_.era].end) return Moment{now_.era, eras_[now_.era].end};
    if (now_.era + 1 >= eras_.size()) return forgotten("there is nothing to redo");
    return Moment{now_.era + 1, eras_[now_.era + 1].start()};
}

Result<History::Moment> History::momentOf(std::int64_t generation) const {
    if (generation < span().first) return forgotten(fmt::format("the earliest generation is {}", span().first));
    std::size_t era = now_.era;
    if (eras_.empty()) return Moment{era, generation};
    while (eras_[era].start() > generation) --era;
    while (sameWorld(era + 1) && eras_[era + 1].start() <= generation) ++era;
    return Moment{era, generation};
}

std::optional<History::Moment> History::missedEdit() const {
    if (eras_.empty() || !sameWorld(now_.era + 1) || eras_[now_.era + 1].start() > now_.generation)
        return std::nullopt;
    return *momentOf(now_.generation);
}

History::Span History::span() const {
    Span span{now_.generation, now_.generation};
    for (std::size_t era = 0; era < eras_.size(); ++era) {
        if (sameWorld(era)) span = {std::min(span.first, eras_[era].start()), std::max(span.last, eras_[era].end)};
    }
    return span;
}

Status History::approach(Simulation& simulation, Moment moment) {
    if (eras_.empty()) return {};
    // One from before the moment, if there is any, so that the last step shows its births.
    const auto& checkpoints = eras_[moment.era].checkpoints;
    auto nearest = checkpoints.lower_bound(moment.generation);
    if (nearest != checkpoints.begin()) --nearest;
    const bool onTheWay = moment.era == now_.era && now_.generation <= moment.generation;
    const bool restores = !onTheWay || now_.generation < nearest->first;
    if (restores) TRY(simulation.restore(*nearest->second));
    tip_ = moment.undoes ? moment.era : std::max(tip_, moment.era);
    if (!restores) return {};
    now_ = {moment.era, nearest->first};
    version_ = simulation.origin().version;
    return {};
}

}  // namespace ember::engine
