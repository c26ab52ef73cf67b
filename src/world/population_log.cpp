#include "world/population_log.h"

#include <algorithm>

namespace ember::world {

void PopulationLog::poll(const Simulation& simulation) {
    if (taker_.ready()) add(taker_.collect());
    if (taker_.pending() || countedRevision_ == simulation.cells().revision()) return;
    if (countedWorld_ != simulation.provenance().world) samples_.clear();
    if (const GridStorage* grid = simulation.onGpu()) {
        taker_.start(grid->packed(), sim::CensusDetail::Changes);
    } else {
        add(simulation.census(sim::CensusDetail::Changes));
    }
    countedWorld_ = simulation.provenance().world;
    countedRevision_ = simulation.cells().revision();
}

void PopulationLog::catchUp(const Simulation& simulation) {
    if (taker_.pending()) add(taker_.collect());
    poll(simulation);
    if (taker_.pending()) add(taker_.collect());
}

void PopulationLog::add(const sim::Census& census) {
    constexpr std::size_t mostSamples = 2048;
    // After a step back, the later counts no longer belong to the world's past.
    while (!samples_.empty() && samples_.back().generation >= census.generation) samples_.pop_back();
    samples_.push_back(census);
    if (samples_.size() > mostSamples) thinOut();
}

void PopulationLog::thinOut() {
    constexpr std::int64_t stretches = 1024;  // Each keeps its first sample. A plot has fewer pixels across.
    const std::int64_t first = samples_.front().generation;
    const std::int64_t length = (samples_.back().generation - first) / stretches + 1;
    const auto inOneStretch = [&](const sim::Census& one, const sim::Census& other) {
        return (one.generation - first) / length == (other.generation - first) / length;
    };
    const auto recent = samples_.end() - recentSamples;
    samples_.erase(std::unique(samples_.begin(), recent, inOneStretch), recent);
}

}  // namespace ember::world
