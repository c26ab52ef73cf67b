#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.h"

namespace ember {

// Any rule of range 1, as a decision tree whose equal branches are stored once. A walk starts at the root, and at
// each node the state of one more cell of the neighbourhood chooses the child. The last child is the new state.
struct RuleTree {
    int states = 2;
    std::vector<Point> cells;  // In the order of the walk, and counted from the middle one.
    // Child `state` of a node is at node * states + state. A node comes after its children, so the root is last.
    std::vector<std::uint32_t> children;

    std::uint32_t nodes() const { return static_cast<std::uint32_t>(children.size()) / states; }
    std::uint32_t child(std::uint32_t node, int state) const { return children[node * states + state]; }

    // `stateAt` takes one of `cells`.
    template <class StateAt>
    int nextState(const StateAt& stateAt) const {
        std::uint32_t node = nodes() - 1;
        for (const Point cell : cells) node = child(node, stateAt(cell));
        return static_cast<int>(node);
    }
};

}  // namespace ember
