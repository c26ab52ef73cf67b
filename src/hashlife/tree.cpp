#include "hashlife/tree.h"

#include <map>

namespace ember::hashlife {
namespace {

// The quadrant of each of a square's parts that touches its middle.
constexpr std::array<Quadrant, 4> inwardQuadrants{SouthEast, SouthWest, NorthEast, NorthWest};

Id withBorder(NodeStore& store, Id square) {
    Quadrants outer{};
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        Quadrants parts{};
        parts[inwardQuadrants[quadrant]] = store.partsOf(square)[quadrant];
        outer[quadrant] = store.nodeOf(parts);
    }
    return store.nodeOf(outer);
}

// The middle of a square, if the rest of it is empty.
std::optional<Id> withoutBorder(NodeStore& store, Id square) {
    Quadrants middle{};
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        Quadrants parts = store.partsOf(store.partsOf(square)[quadrant]);
        middle[quadrant] = std::exchange(parts[inwardQuadrants[quadrant]], 0);
        if (parts != Quadrants{}) return std::nullopt;
    }
    return store.nodeOf(middle);
}

void clearStatesAbove(int highestState, LeafPlanes& planes) {
    for (int y = 0; y < leafSide; ++y) {
        // The planes from 1 up hold the state less 1. Going up them, each bit that differs from the limit's
        // overrules.
        unsigned tooHigh = 0;
        for (int plane = 1; plane < mostPlanes; ++plane)
            tooHigh = (2 * (highestState - 1) >> plane & 1) == 1 ? planes[plane][y] & tooHigh
                                                                 : planes[plane][y] | tooHigh;
        for (LeafRows& rows : planes) rows[y] &= ~tooHigh;
    }
}

// Rebuilds a square in a store.
struct Copier {
    const NodeStore& from;
    NodeStore& to;
    std::optional<int> highestState;  // Cells in any state above it are left out.
    Memo<Id> copies{};

    Id copy(Id square) {
        if (square == 0) return 0;
        if (const Id* known = copies.find({square})) return *known;
        if (isLeaf(square)) {
            LeafPlanes planes = from.planesOf(square);
            if (highestState) clearStatesAbove(*highestState, planes);
            return copies.remember({square}, to.leafOf(planes));
        }
        Quadrants parts = from.partsOf(square);
        for (Id& part : parts) part = copy(part);
        return copies.remember({square}, to.nodeOf(parts));
    }
};

// Keeps the cells on one side of a box's outline.
struct Cutter {
    NodeStore& store;
    bool keepsInside;
    // Along a long edge, equal squares are cut in equal places.
    std::map<std::array<std::int64_t, 5>, Id> cuts{};

    // `box` counts from the square's corner.
    Id cut(Id square, int level, Box box) {
        box = box.intersected(squareAt({}, level));
        if (square == 0 || box.empty()) return keepsInside ? 0 : square;
        if (box == squareAt({}, level)) return keepsInside ? square : 0;
        if (isLeaf(square)) return cutLeaf(square, box);
        const auto [entry, isNew] = cuts.try_emplace({square, box.x, box.y, box.width, box.height});
        if (!isNew) return entry->second;
        Quadrants parts = store.partsOf(square);
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            parts[quadrant] =
                cut(parts[quadrant], level - 1, box.moved(Point{} - cornerOfQuadrant(quadrant, level, {})));
        return entry->second = store.nodeOf(parts);
    }

    Id cutLeaf(Id leaf, const Box& box) const {
        const unsigned columns = ((1U << box.width) - 1) << box.x;
        LeafPlanes planes = store.planesOf(leaf);
        for (int y = 0; y < leafSide; ++y) {
            const unsigned inside = y >= box.y && y < box.bottom() ? columns : 0;
            for (LeafRows& rows : planes) rows[y] &= keepsInside ? inside : ~inside;
        }
        return store.leafOf(planes);
    }
};

// Adds the cells of one square to another, or takes them out.
struct Combiner {
    NodeStore& store;
    bool adds;
    Memo<Id> known{};

    Id combine(Id one, Id other) {
        if (one == 0 || other == 0) return adds ? one | other : one;
        if (const Id* found = known.find({one, other})) return *found;
        if (isLeaf(one)) return known.remember({one, other}, combineLeaves(one, other));
        Quadrants parts = store.partsOf(one);
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            parts[quadrant] = combine(parts[quadrant], store.partsOf(other)[quadrant]);
        return known.remember({one, other}, store.nodeOf(parts));
    }

    Id combineLeaves(Id one, Id other) const {
        LeafPlanes planes = store.planesOf(one);
        const LeafPlanes others = store.planesOf(other);
        for (int y = 0; y < leafSide; ++y) {
            unsigned occupied = 0;
            for (const LeafRows& rows : others) occupied |= rows[y];
            for (int plane = 0; plane < mostPlanes; ++plane)
                planes[plane][y] = (planes[plane][y] & ~occupied) | (adds ? others[plane][y] : 0);
        }
        return store.leafOf(planes);
    }
};

}  // namespace

Tree::Tree(std::shared_ptr<NodeStore> store, Id root, int level) : store_(std::move(store)), level_(level) {
    for (; level_ < lowestLevel; ++level_) root = withBorder(*store_, root);
    for (; level_ > lowestLevel; --level_) {
        const std::optional<Id> middle = withoutBorder(*store_, root);
        if (!middle) break;
        root = *middle;
    }
    root_ = store_->hold(root);
}

Id Tree::rootAt(int level) const {
    Id square = root();
    for (int reached = level_; reached < level; ++reached) square = withBorder(*store_, square);
    return square;
}

const Summary& Tree::summary() const {
    if (summary_) return *summary_;
    Summary found = store_->summaryOf(root(), level_);
    if (!found.bounds.empty()) found.bounds = found.bounds.moved(cornerAt(level_));
    return summary_.emplace(found);
}

Tree Tree::copiedInto(const std::shared_ptr<NodeStore>& store) const {
    if (store == store_) return *this;
    Tree copy(store, Copier{*store_, *store}.copy(root()), level_);
    copy.summary_ = summary_;
    return copy;
}

Tree Tree::inside(const Box& box) const {
    return {store_, Cutter{*store_, true}.cut(root(), level_, box.moved(Point{} - cornerAt(level_))), level_};
}

Tree Tree::outside(const Box& box) const {
    return {store_, Cutter{*store_, false}.cut(root(), level_, box.moved(Point{} - cornerAt(level_))), level_};
}

Tree Tree::joinedWith(const Tree& other) const {
    const int level = std::max(level_, other.level_);
    return {store_, Combiner{*store_, true}.combine(rootAt(level), other.rootAt(level)), level};
}

Tree Tree::without(const Tree& other) const {
    const int level = std::max(level_, other.level_);
    return {store_, Combiner{*store_, false}.combine(rootAt(level), other.rootAt(level)), level};
}

Tree Tree::withStatesUpTo(int highest) const {
    return {store_, Copier{*store_, *store_, highest}.copy(root()), level_};
}

}  // namespace ember::hashlife
