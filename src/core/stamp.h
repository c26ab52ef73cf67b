// Small grids of cells that are laid onto a world: patterns to place, and brushes.
#pragma once

#include <optional>

#include "core/files/pattern.h"

namespace ember {

// The cells, cut to their bounds. Fails if there are none, or too many to handle cell by cell.
Result<CellGrid> stampOf(const CellSource& cells);
CellGrid discOf(int diameter);

CellGrid turnedClockwise(const CellGrid& cells);
CellGrid flippedLeftRight(const CellGrid& cells);
CellGrid flippedTopBottom(const CellGrid& cells);

int highestStateOf(const CellGrid& cells);
// The box round the cells that are not dead.
Box boundsOf(const CellGrid& cells);
// The cells in a box, which may reach beyond the grid.
CellGrid partOf(const CellGrid& cells, const Box& box);

// Copies the cells that are not dead, with the stamp's corner at `at`, and as `state` if one is given. What falls
// outside `onto` is left out.
void overlay(const CellGrid& stamp, Point at, CellGrid& onto, std::optional<int> state = {});

}  // namespace ember
