// Finds out when a part of a world repeats itself, as a gun does while its gliders fly on for ever.
#pragma once

#include "world/cycles.h"

namespace ember::world {

struct ViewCycle {
    Cycle cycle;              // Its displacement is that of the view, which follows a puffer.
    std::int64_t generation;  // From this generation on, the view repeats.
    Point shift;              // How far the view has moved by then.
};

struct ViewSearch {
    Box view;
    std::int64_t mostGenerations = 0;  // The cycle must begin within so many.
    std::int64_t lasting = 0;          // And it must go on for so many.
};

// The view either stands still, or keeps its distance from an edge or a corner of the cells' bounds. Of those that
// repeat, this takes the one with the longest period, which is the machine's and not that of its gliders or ash.
Result<std::optional<ViewCycle>> findCycleInView(const Simulation& simulation, const ViewSearch& search);

}  // namespace ember::world
