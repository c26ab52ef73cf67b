#pragma once

#include <optional>
#include <vector>

#include "core/topology/edges.h"

namespace ember {

// How a grid's edges are joined, and so which of its cells each point of the endless plane stands for. Copies of a
// grid with joined edges tile the plane: moved for a torus, also mirrored for a Klein bottle or a cross-surface,
// and turned for a sphere. shaders/topology.glsl is the same for shaders.
class Topology {
public:
    // A part of a region of the plane: the cells of the grid that it stands for, and how far from them it lies.
    struct Piece {
        Box onGrid;
        Point shift;
    };

    Topology(const Box& grid, Edges edges) : grid_(grid), edges_(edges) {}

    // Whether it is a torus with no shift.
    bool wraps() const { return edges_ == Edges::Wrap; }
    // The grid is then only the part that is stored at present. Cells outside it are dead for now.
    bool isUnbounded() const { return edges_ == Edges::Grow; }
    bool hasJoinedEdges() const { return wraps() || isTwisted() || edges_.kind == Edges::Tube; }
    // Whether what crosses some edge comes back shifted, mirrored or turned.
    bool isTwisted() const { return edges_.shift != 0 || mirrorsOrTurns(); }
    bool mirrorsOrTurns() const;

    // The cell that `point` stands for. Empty beyond a dead edge.
    std::optional<Point> canonical(Point point) const;
    // Cuts a region into the pieces that lie on the grid. Only on a torus that `wraps` does it go on across the
    // edges, and there it may be at most as large as the grid.
    std::vector<Piece> pieces(const Box& region) const;
    // The directions in which a pattern can be moved and still have the same future.
    Axes translationSymmetry() const { return wraps() || edges_.kind == Edges::Tube ? Axes{} : edges_.growing(); }

private:
    Box grid_;
    Edges edges_;
};

}  // namespace ember
