#pragma once

#include "core/files/pattern.h"
#include "hashlife/node_store.h"

namespace ember::hashlife {

// The cells of an unbounded plane at one moment. A tree never changes, and a copy costs nothing.
// Trees of one store belong to one thread, unless nothing is added to that store any more.
class Tree {
public:
    static constexpr int lowestLevel = leafLevel + 2;
    // A tree of this level holds every position that limits::isCoordinate allows.
    static constexpr int highestLevel = 61;

    // All cells are dead.
    explicit Tree(std::shared_ptr<NodeStore> store = std::make_shared<NodeStore>())
        : Tree(std::move(store), 0, lowestLevel) {}
    // Empty borders are trimmed off, so equal cells in one store give equal roots.
    Tree(std::shared_ptr<NodeStore> store, Id root, int level);

    const std::shared_ptr<NodeStore>& store() const { return store_; }
    Id root() const { return *root_; }
    int level() const { return level_; }
    // The top left cell of a root of this level.
    static Point cornerAt(int level) { return middleOfTrees - Point{sideOf(level - 1), sideOf(level - 1)}; }
    // The root with an empty border round it, up to a level that is no lower than the tree's.
    Id rootAt(int level) const;

    // With the bounds on the plane.
    const Summary& summary() const;
    // Both must be in one store.
    bool operator==(const Tree& other) const { return root() == other.root(); }

    Tree copiedInto(const std::shared_ptr<NodeStore>& store) const;
    Tree inside(const Box& box) const;
    Tree outside(const Box& box) const;
    // These two take a tree in the same store. For the first, no cell may be in both.
    Tree joinedWith(const Tree& other) const;
    Tree without(const Tree& other) const;
    Tree withStatesUpTo(int highest) const;

private:
    std::shared_ptr<NodeStore> store_;
    std::shared_ptr<const Id> root_;
    int level_;
    mutable std::optional<Summary> summary_;
};

}  // namespace ember::hashlife
