#include "core/world_spec.h"

#include <algorithm>

namespace ember {

Status WorldSpec::check() const {
    const bool grows = edges.growing().any();
    if (grows && rule.fillsEmptySpace())
        return badInput("under rule {} empty space comes alive, so it needs a grid with four edges", rule.name);
    if (topology().isUnbounded()) return {};
    // Golly would read such a world's file as one with a larger grid.
    if (rule.larger() != nullptr && grows)
        return badInput("a Larger than Life rule cannot run on a tube or a strip");
    if (rule.larger() != nullptr && std::min(grid.width, grid.height) < 2 * std::int64_t{rule.range()}) {
        return badInput("a rule of range {} needs a grid of at least {} cells a side, and this one is {}x{}",
                        rule.range(), 2 * rule.range(), grid.width, grid.height);
    }
    return checkEdges(edges, grid.extent());
}

}  // namespace ember
