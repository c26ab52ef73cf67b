#pragma once

#include <optional>
#include <string>

#include "core/geometry.h"

namespace ember {

// Which of a grid's two directions something holds for.
struct Axes {
    bool across = true;
    bool down = true;

    Axes others() const { return {!across, !down}; }
    bool any() const { return across || down; }
};

// What happens at a grid's edges. Where they grow, the grid is enlarged or moved before any cell can reach them,
// which gives the same results as having no edge there.
struct Edges {
    enum Kind {
        Wrap,    // A torus: opposite edges are joined.
        Dead,    // Every cell outside the grid is dead for ever.
        Grow,    // The unbounded plane.
        Klein,   // A Klein bottle: as a torus, but what crosses the top or the bottom is mirrored.
        Cross,   // A cross-surface, or projective plane: what crosses any edge is mirrored.
        Sphere,  // The top is joined to the left edge, and the bottom to the right one.
        Tube,    // The top is joined to the bottom, and the sides grow.
        Strip,   // The top and the bottom are dead, and the sides grow.
    };

    constexpr Edges(Kind ofKind = Wrap, bool sideways = false, int shiftedBy = 0)
        : kind(ofKind), isSideways(sideways), shift(shiftedBy) {}

    Axes growing() const;
    bool operator==(const Edges&) const = default;

    Kind kind;
    // Swaps the roles of the two pairs of edges. Never set where that would make no difference.
    bool isSideways;
    // On a torus, what leaves the bottom comes in at the top so many cells further right. On a Klein bottle it is 0
    // or 1, and counts to the left.
    int shift;
};

// In the order of Edges::Kind.
inline constexpr std::array<std::string_view, 8> edgeNames{"wrap",  "dead",   "grow", "klein",
                                                           "cross", "sphere", "tube", "strip"};

// The kind's name, then "-sideways" and the shift if there are any: "wrap", "tube-sideways", "wrap+5".
std::string nameOf(Edges edges);
// `what` names the value in a message.
Result<Edges> parseEdges(std::string_view what, std::string_view text);
// Fails if a grid of this size cannot have these edges.
Status checkEdges(Edges edges, Extent size);
// The smallest size from this one up that can.
Extent sizeToSuit(Edges edges, Extent size);

// What Golly writes after a rule, such as `:T30,20` or `:K30*,20`.
struct BoundedGrid {
    Extent size;  // A suffix gives 0 for a side that grows.
    Edges edges;

    // With this length for a side that grows.
    Extent sizeOr(int length) const {
        return {size.width > 0 ? size.width : length, size.height > 0 ? size.height : length};
    }
    // Empty for the unbounded plane.
    std::string text() const;
};

// Reads the text after the colon. Empty if it stands for the unbounded plane. A torus or a plane with a side of
// less than `shortestSide`, even of 0, is enlarged to that.
Result<std::optional<BoundedGrid>> parseGridSuffix(std::string_view suffix, int shortestSide = 0);

}  // namespace ember
