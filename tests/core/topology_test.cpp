#include "core/topology/topology.h"

#include <map>

#include "support.h"

namespace ember {
namespace {

bool liesIn(const Box& box, Point point) {
    return point.x >= box.x && point.x < box.right() && point.y >= box.y && point.y < box.bottom();
}

// The cell that a point stands for, found with no division.
std::optional<Point> cellByWalking(const Box& grid, Edges edges, Point point) {
    if (edges == Edges::Dead && !liesIn(grid, point)) return std::nullopt;
    if (edges != Edges::Wrap) return point;
    while (point.x < grid.x) point.x += grid.width;
    while (point.x >= grid.right()) point.x -= grid.width;
    while (point.y < grid.y) point.y += grid.height;
    while (point.y >= grid.bottom()) point.y -= grid.height;
    return point;
}

std::vector<Point> pointsOf(const Box& box) {
    std::vector<Point> points;
    for (std::int64_t y = box.y; y < box.bottom(); ++y) {
        for (std::int64_t x = box.x; x < box.right(); ++x) points.push_back({x, y});
    }
    return points;
}

void expectAgreementCellByCell(const Box& grid, Edges edges, const Box& region) {
    // Pairs of a point of the region and the cell of the grid that it stands for.
    using Links = std::multimap<std::pair<std::int64_t, std::int64_t>, Point>;
    const Topology topology(grid, edges);

    Links expected;
    for (const Point point : pointsOf(region)) {
        const std::optional<Point> cell = cellByWalking(grid, edges, point);
        ASSERT_EQ(topology.canonical(point), cell) << "at " << point.x << ", " << point.y;
        if (cell && liesIn(grid, *cell)) expected.insert({{point.x, point.y}, *cell});
    }

    Links found;
    for (const Topology::Piece& piece : topology.pieces(region)) {
        EXPECT_FALSE(piece.onGrid.empty());
        for (const Point cell : pointsOf(piece.onGrid))
            found.insert({{cell.x + piece.shift.x, cell.y + piece.shift.y}, cell});
    }
    EXPECT_EQ(found, expected);
}

TEST(Topology, AgreesWithAPlainLoopOverRandomRegions) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 3000 && !HasFailure(); ++trial) {
        const Edges edges = std::array{Edges::Wrap, Edges::Dead, Edges::Grow}[trial % 3];
        // Every other grid lies beyond the reach of 32 bits.
        const Point origin = trial % 2 == 0 ? Point{} : Point{-(std::int64_t{1} << 50), std::int64_t{1} << 40};
        const Extent size{between(random, 1, 9), between(random, 1, 9)};
        const Box grid = Box::at(origin + Point{between(random, -9, 9), between(random, -9, 9)}, size);
        // Only on a torus must a region be no larger than the grid.
        const Extent largest = edges == Edges::Wrap ? size : Extent{20, 20};
        const Box region = Box::at(grid.corner() + Point{between(random, -20, 12), between(random, -20, 12)},
                                   {between(random, 0, largest.width), between(random, 0, largest.height)});
        SCOPED_TRACE(fmt::format("trial {}, edges {}", trial, nameOf(edges)));
        expectAgreementCellByCell(grid, edges, region);
    }
}

}  // namespace
}  // namespace ember
