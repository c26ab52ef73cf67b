#include "world/edge_watch.h"

#include "core/growth.h"

namespace ember::world {

Result<std::int64_t> EdgeWatch::safeRun(const GridStorage& cells, std::int64_t wanted, int stride) {
    // A pattern that lingers within so many cells of an edge makes the GPU wait for a census every few generations.
    constexpr std::int64_t nearEdge = 32;
    // After so many of those waits, the pattern is reported as one that may have reached the edge, and they end.
    constexpr int mostChecksNearEdge = 2000;

    const std::int64_t now = cells.spec().generation;
    if (mayHaveReachedEdge_ || clearUntil_ - now >= wanted) return wanted;
    TRY_ASSIGN(const Box bounds, cells.checkedBounds());
    const std::int64_t margin =
        marginOf(cells.spec().grid, bounds,
                 {.axes = cells.spec().edges.growing().others(), .range = cells.spec().rule.range()});
    clearUntil_ = now + std::min(margin, limits::generation - now);
    if (margin < std::min(wanted, nearEdge)) ++checksNearEdge_;
    mayHaveReachedEdge_ = margin == 0 || checksNearEdge_ > mostChecksNearEdge;
    return mayHaveReachedEdge_ || margin >= wanted ? wanted : sim::roundedToStride(margin, stride);
}

}  // namespace ember::world
