#include "core/growth.h"

#include <algorithm>

#include "core/cell_grid.h"
#include "core/limits.h"

namespace ember {
namespace {

struct Interval {
    std::int64_t start;
    std::int64_t length;
};

std::int64_t marginAlong(Interval grid, Interval cells) {
    return std::min(cells.start - grid.start, grid.start + grid.length - cells.start - cells.length);
}

Interval grownAlong(Interval grid, Interval cells, std::int64_t generationsToCome, std::int64_t range) {
    const std::int64_t reach = range * std::min<std::int64_t>(generationsToCome, limits::gridSide);
    // The margin limits how many generations are stepped at once, so the grid grows well before it is used up.
    const std::int64_t smallestMargin = std::max<std::int64_t>(96, range);
    // Enough that a small pattern is not copied again every few steps.
    const std::int64_t smallestRoom = std::max<std::int64_t>(256, 2 * range);
    const std::int64_t margin = marginAlong(grid, cells);
    if (margin >= std::min(reach, smallestMargin)) return grid;
    // Room in proportion to the pattern makes the copying cost a constant share of the stepping.
    const std::int64_t room = std::max(smallestRoom, std::min(cells.length / 8, reach));
    const std::int64_t wanted = ceilDiv<std::int64_t>(cells.length + 2 * room, wordCells) * wordCells;
    const std::int64_t length = std::clamp<std::int64_t>(wanted, grid.length, limits::gridSide);
    const Interval grown{cells.start - (length - cells.length) / 2, length};
    // Near the size limit there may be little to gain. The copy is only made if it more than doubles the margin.
    return marginAlong(grown, cells) > 2 * margin ? grown : grid;
}

}  // namespace

std::int64_t marginOf(const Box& grid, const Box& cells, Growth growth) {
    std::int64_t margin = limits::generation;
    if (cells.empty()) return margin;
    if (growth.axes.across) margin = marginAlong({grid.x, grid.width}, {cells.x, cells.width});
    if (growth.axes.down) margin = std::min(margin, marginAlong({grid.y, grid.height}, {cells.y, cells.height}));
    return margin / growth.range;
}

Box grownGrid(const Box& grid, const Box& cells, std::int64_t generationsToCome, Growth growth) {
    if (cells.empty()) return grid;
    Interval x{grid.x, grid.width};
    Interval y{grid.y, grid.height};
    if (growth.axes.across) x = grownAlong(x, {cells.x, cells.width}, generationsToCome, growth.range);
    if (growth.axes.down) y = grownAlong(y, {cells.y, cells.height}, generationsToCome, growth.range);
    return {x.start, y.start, x.length, y.length};
}

Box gridToHold(const Box& grid, const Box& cells, Axes axes) {
    if (cells.empty()) return grid;
    const Box needed{axes.across ? cells.x : grid.x, axes.down ? cells.y : grid.y,
                     axes.across ? cells.width : grid.width, axes.down ? cells.height : grid.height};
    if (grid.contains(needed)) return grid;
    const Box grown = grownGrid(grid, needed, 1, {.axes = axes});
    return grown.contains(needed) ? grown : needed;
}

}  // namespace ember
