#pragma once

#include "core/cell_grid.h"
#include "core/rules/rule.h"

namespace ember {

// Steps cells one at a time on the CPU. It exists to check the kernels and shares no logic with them.
CellGrid stepOnCpu(const CellGrid& cells, const Rule& rule, Edges edges, std::int64_t firstGeneration,
                   std::int64_t generations);

}  // namespace ember
