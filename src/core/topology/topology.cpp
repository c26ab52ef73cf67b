#include "core/topology/topology.h"

namespace ember {
namespace {

Point transposed(Point point) {
    return {point.y, point.x};
}

// For edges that are not sideways. Both points count from the grid's top left cell.
std::optional<Point> cellOfUprightGrid(Point point, Point size, Edges edges) {
    const Point within{floorMod(point.x, size.x), floorMod(point.y, size.y)};
    const Point mirrored = size - Point{1, 1} - within;
    // Which copy of the grid the point lies on.
    const Point copy{(point.x - within.x) / size.x, (point.y - within.y) / size.y};
    const bool isOddAcross = copy.x % 2 != 0;
    const bool isOddDown = copy.y % 2 != 0;
    switch (edges.kind) {
        case Edges::Wrap: return Point{floorMod(within.x + copy.y % size.x * edges.shift, size.x), within.y};
        case Edges::Dead: return copy == Point{} ? std::optional(point) : std::nullopt;
        case Edges::Klein: return isOddDown ? Point{floorMod(mirrored.x - edges.shift, size.x), within.y} : within;
        case Edges::Cross: return Point{isOddDown ? mirrored.x : within.x, isOddAcross ? mirrored.y : within.y};
        case Edges::Sphere:
            if (isOddAcross == isOddDown) return isOddDown ? mirrored : within;
            return isOddDown ? Point{mirrored.y, within.x} : Point{within.y, mirrored.x};
        case Edges::Tube: return Point{point.x, within.y};
        case Edges::Strip: return copy.y == 0 ? std::optional(point) : std::nullopt;
        case Edges::Grow: break;
    }
    return point;
}

}  // namespace

bool Topology::mirrorsOrTurns() const {
    return edges_.kind == Edges::Klein || edges_.kind == Edges::Cross || edges_.kind == Edges::Sphere;
}

std::optional<Point> Topology::canonical(Point point) const {
    if (isUnbounded()) return point;
    const auto upright = [this](Point any) { return edges_.isSideways ? transposed(any) : any; };
    const std::optional<Point> cell =
        cellOfUprightGrid(upright(point - grid_.corner()), upright({grid_.width, grid_.height}), edges_);
    return cell ? std::optional(grid_.corner() + upright(*cell)) : std::nullopt;
}

std::vector<Topology::Piece> Topology::pieces(const Box& region) const {
    std::vector<Piece> found;
    const auto addCopyAt = [&](Point shift) {
        const Box onGrid = region.moved(Point{} - shift).intersected(grid_);
        if (!onGrid.empty()) found.push_back({onGrid, shift});
    };
    if (!wraps()) {
        addCopyAt({});
        return found;
    }
    // The region touches the copy of the grid under its corner, and at most the three right of and below it.
    const Point first = region.corner() - canonical(region.corner()).value_or(Point{});
    for (const std::int64_t down : {std::int64_t{0}, grid_.height}) {
        for (const std::int64_t right : {std::int64_t{0}, grid_.width}) addCopyAt(first + Point{right, down});
    }
    return found;
}

}  // namespace ember
