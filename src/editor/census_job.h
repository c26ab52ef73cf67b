#pragma once

#include <atomic>
#include <future>

#include "editor/hand.h"
#include "world/objects/object_census.h"
#include "world/simulation.h"

namespace ember::editor {

// Counts the objects that a world will settle into. An unbounded world is counted on another thread, and destroying
// the job cancels that. A bounded one needs the GPU, and is counted before `start` returns.
class CensusJob {
public:
    static Result<std::unique_ptr<CensusJob>> start(const world::Simulation& simulation);
    // A short search, for an unbounded world with this pattern placed in it. `hand` may be null.
    static Result<std::unique_ptr<CensusJob>> startForecast(const world::Simulation& simulation, const Hand* hand);
    CensusJob(const CensusJob&) = delete;
    CensusJob& operator=(const CensusJob&) = delete;
    ~CensusJob() { isCancelled_ = true; }

    // The world that is counted. After another edit, the census no longer holds.
    world::EditId edit() const { return edit_; }
    // How far the search has come.
    std::int64_t generation() const { return generation_; }
    // Null until it has ended.
    const Result<world::ObjectCensus>* result() const;

private:
    explicit CensusJob(const world::Simulation& simulation)
        : edit_(simulation.provenance().edit), generation_(simulation.generation()) {}

    Status countOnThread(const world::Simulation& simulation, const Hand* hand, std::int64_t mostGenerations,
                         const Deadline& deadline);

    world::EditId edit_;
    std::atomic<std::int64_t> generation_;
    std::atomic<bool> isCancelled_ = false;
    // Last, so that it waits for the thread before the members above are destroyed.
    std::shared_future<Result<world::ObjectCensus>> result_;
};

}  // namespace ember::editor
