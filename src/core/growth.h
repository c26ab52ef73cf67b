// When and by how much a growing grid is enlarged.
#pragma once

#include "core/topology/edges.h"

namespace ember {

struct Growth {
    Axes axes;      // The directions that count.
    int range = 1;  // No change travels faster than so many cells a generation.
};

// How many generations the pattern can be stepped before the edges can affect it.
std::int64_t marginOf(const Box& grid, const Box& cells, Growth growth = {});

// A grid with room for some of the generations to come. It is the same grid if that has enough room, or is already
// as large as a grid can be. It is never smaller, but may be moved to follow the pattern.
Box grownGrid(const Box& grid, const Box& cells, std::int64_t generationsToCome, Growth growth = {});
// `grid` if it holds the cells, else a grown one, else, if no grid could hold them, their own box. Only the `axes`
// count, and the grid stays as it is along any other.
Box gridToHold(const Box& grid, const Box& cells, Axes axes = {});

}  // namespace ember
