#pragma once

#include "core/rules/rule.h"
#include "core/topology/topology.h"

namespace ember {

// Everything about a world but its cells.
struct WorldSpec {
    Box grid;  // Where the grid lies on the plane.
    Edges edges = Edges::Wrap;
    Rule rule = Rule::life();
    std::int64_t generation = 0;

    Topology topology() const { return {grid, edges}; }
    // Fails, with the reason, if the rule, the edges and the grid's size do not go together.
    Status check() const;
};

// Roughly how long stepping takes, counted in cell updates.
inline double costOfSteps(Extent grid, std::int64_t generations) {
    // Starting a generation takes about as long as this many cell updates, however small the grid.
    constexpr std::int64_t overheadPerGeneration = 1'000'000;
    return static_cast<double>(grid.area() + overheadPerGeneration) * static_cast<double>(generations);
}

}  // namespace ember
