#pragma once

#include "core/cell_grid.h"
#include "core/rules/rule.h"
#include "core/topology/edges.h"

namespace ember {

// Steps cells one at a time on the CPU. It shares no logic with the kernels, and so can check them.
// Edges that would grow are dead here.
CellGrid stepOnCpu(const CellGrid& cells, const Rule& rule, Edges edges, std::int64_t firstGeneration,
                   std::int64_t generations);

}  // namespace ember
