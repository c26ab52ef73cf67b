#include "editor/census_job.h"

#include "core/stamp.h"
#include "hashlife/tree_builder.h"
#include "world/objects/grid_census.h"

namespace ember::editor {

Result<std::unique_ptr<CensusJob>> CensusJob::start(const world::Simulation& simulation) {
    constexpr std::int64_t mostGenerations = world::ObjectSearch::usualLength;
    std::unique_ptr<CensusJob> job(new CensusJob(simulation));
    if (simulation.spec().topology().isUnbounded()) {
        TRY(job->countOnThread(simulation, nullptr, mostGenerations, {}));
        return job;
    }
    const Result<world::ObjectCensus> census = world::countObjectsOnGrid(simulation, mostGenerations);
    if (census.wasInterrupted()) return census.error();
    std::promise<Result<world::ObjectCensus>> done;
    done.set_value(census);
    job->result_ = done.get_future();
    return job;
}

Result<std::unique_ptr<CensusJob>> CensusJob::startForecast(const world::Simulation& simulation, const Hand* hand) {
    constexpr std::int64_t mostGenerations = 20'000;
    constexpr double mostSeconds = 2;
    std::unique_ptr<CensusJob> job(new CensusJob(simulation));
    TRY(job->countOnThread(simulation, hand, mostGenerations, Deadline(mostSeconds)));
    return job;
}

Status CensusJob::countOnThread(const world::Simulation& simulation, const Hand* hand, std::int64_t mostGenerations,
                                const Deadline& deadline) {
    TRY(world::checkCountable(simulation.spec()));
    if (simulation.generationsHeld() > 0) return badInput("the title is still burning; let it finish first");
    TRY_ASSIGN(const hashlife::Tree shared, simulation.cells().tree());
    // A store belongs to one thread.
    hashlife::Tree cells = shared.copiedInto(std::make_shared<hashlife::NodeStore>());
    if (hand != nullptr) {
        if (highestStateOf(hand->cells) > 1) return badInput("the pattern in hand has more than two states");
        hashlife::TreeBuilder builder(cells.store());
        builder.addBand({.cells = hand->cells, .corner = hand->box().corner()});
        const hashlife::Tree added = builder.finish();
        cells = cells.without(added).joinedWith(added);
    }
    const world::ObjectSearch search{.mostGenerations = mostGenerations,
                                     .hashLifeBytes = simulation.kernelChoice().hashLifeBytes,
                                     .mayGoOn = [this, deadline](std::int64_t generation) {
                                         generation_ = generation;
                                         return !isCancelled_ && !deadline.hasPassed();
                                     }};
    auto count = [cells = std::move(cells), spec = simulation.spec(), search]() -> Result<world::ObjectCensus> {
        TRY_ASSIGN(const world::ObjectSearchResult found, world::countObjects(cells, spec, search));
        TRY(found.stopped);
        if (found.census) return *found.census;
        return failure("it has not settled after {} generations, and a gun or a puffer never will",
                       search.mostGenerations);
    };
    result_ = std::async(std::launch::async, std::move(count));
    return {};
}

const Result<world::ObjectCensus>* CensusJob::result() const {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? &result_.get() : nullptr;
}

}  // namespace ember::editor
