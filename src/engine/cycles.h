// Finds out when a world repeats itself.
#pragma once

#include <map>

#include "engine/simulation.h"

namespace ember::engine {

struct Cycle {
    std::int64_t period = 1;  // The shortest.
    Point displacement;       // Per period.
    bool dead = false;

    // "died out", "frozen", "period 3", or a spaceship's period and speed.
    std::string text() const;
};

// Needs only samples, at any generations: two that are alike prove a cycle, and a copy of the world is then stepped
// to find the exact period. Worlds are alike if population, bounds and a 64-bit hash are.
class CycleWatch {
public:
    // Waits for the GPU.
    Status sample(const Simulation& simulation);
    // What is known about the world as it is now.
    std::optional<Cycle> cycleOf(const Simulation& simulation) const;

    using Shape = std::array<std::int64_t, 7>;

private:
    std::map<Shape, std::int64_t> seen_;
    std::uint64_t version_ = 0;
    std::int64_t latest_ = 0;
    std::optional<Cycle> cycle_;
};

struct Fate {
    std::optional<Cycle> cycle;
    std::int64_t generations = 0;  // From now to the cycle's first generation, or as far as was looked.
};

// Looks up to `most` generations ahead, on copies of the world.
Result<Fate> fateOf(const Simulation& simulation, std::int64_t most);

}  // namespace ember::engine
