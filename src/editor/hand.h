#pragma once

#include "core/files/saved_world.h"

namespace ember::editor {

// A turn or a flip of core/stamp.h.
using Symmetry = CellGrid (*)(const CellGrid&);

// The pattern in hand: cells that are not yet part of the world, and where they would go.
struct Hand {
    CellGrid cells;
    Point middle;
    bool isNudged = false;   // Whether a nudge or a step has moved it since the pointer last did.
    std::int64_t steps = 0;  // Generations since it was picked up.
    // Where it has just been placed. A turn, a flip or a step forgets that.
    std::optional<Point> placedAt;

    bool liesWherePlaced() const { return placedAt == middle; }
    Box box() const { return Box::centred(cells.size()).moved(middle); }
    // One generation on. A spaceship moves as it would in the world.
    Status step(const Rule& rule);
};

// The cells one generation later if they were alone on the plane, in a box that is larger on each side by the
// rule's range.
Result<CellBand> steppedAlone(const CellBand& band, const Rule& rule);

}  // namespace ember::editor
