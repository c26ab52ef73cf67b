// The arithmetic of a grid that keeps ahead of its pattern. Nothing travels faster than one cell per generation.
#pragma once

#include "core/geometry.h"

namespace ember {

// The empty cells between the pattern and the nearest edge. For so many generations, the edges make no difference.
std::int64_t marginOf(const Box& grid, const Box& cells);

// A grid with room for some of the generations to come, or the same grid if it has enough or can get no more.
// It never shrinks, but it does leave behind the space that a pattern has moved out of.
Box grownGrid(const Box& grid, const Box& cells, std::int64_t generationsToCome);

}  // namespace ember
