#pragma once

#include "world/kernels.h"
#include "world/provenance.h"

namespace ember::engine {

// What the cost of a generation depends on.
struct Workload {
    world::EditId edit = world::EditId::None;  // Any change of the cells, the rule or the grid gives another.
    std::string_view kernel;
    bool skipsQuietTiles = false;
    bool showsEachGeneration = false;
    std::int64_t generation = 0;

    // Whether timings of an earlier workload hold for this one. They do not after going back in time: a soup costs
    // far more than its ash.
    bool follows(const Workload& earlier) const;
};

// Learns how many generations fit into a budget of time, from the times that earlier batches took.
class StepGovernor {
public:
    // Starts again from a single generation unless the workload follows the last. Returns whether it has
    // started again.
    bool adaptTo(const Workload& workload);
    void observe(double generations, double seconds, double budgetSeconds);

    // As many of the wanted generations as fit. If not all do, a number that a kernel with this stride steps at
    // full speed.
    std::int64_t allowed(std::int64_t wanted, int stride) const;

private:
    Workload workload_;
    double allowance_ = 1;
};

}  // namespace ember::engine
