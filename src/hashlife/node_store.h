#pragma once

#include <span>

#include "hashlife/intern_table.h"
#include "hashlife/memo.h"

namespace ember::hashlife {

// A count that would pass this stays here.
inline constexpr std::int64_t uncountable = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t sumOfCounts(std::int64_t a, std::int64_t b) {
    return a > uncountable - b ? uncountable : a + b;
}

// Of the cells of a square that are not dead.
struct Summary {
    Box bounds;
    std::int64_t population = 0;
    std::uint64_t hash = 0;  // Of the cells and their places in the square. It does not depend on ids.
};

// Holds the leaves and nodes of any number of trees, which share whatever they have in common.
class NodeStore {
public:
    Id nodeOf(const Quadrants& parts) {
        return (parts[0] | parts[1] | parts[2] | parts[3]) == 0 ? 0 : nodes_.intern({.parts = parts});
    }
    // Faster than one at a time.
    template <std::size_t count>
    std::array<Id, count> nodesOf(const std::array<Quadrants, count>& parts) {
        for (const Quadrants& one : parts) nodes_.prefetch({.parts = one});
        std::array<Id, count> nodes{};
        for (std::size_t i = 0; i < count; ++i) nodes[i] = nodeOf(parts[i]);
        return nodes;
    }
    Id leafOf(std::span<const LeafRows> planes);

    Quadrants partsOf(Id node) const { return node == 0 ? Quadrants{} : nodes_[node].parts; }
    // The first plane of a leaf, which may be empty.
    const Leaf& leaf(Id id) const { return id == 0 ? emptyLeaf : leaves_[id & ~leafMark]; }
    LeafPlanes planesOf(Id id) const;
    // As `Node::future`. Only a Stepper uses it.
    Id& futureOf(Id node) { return nodes_[node].future; }

    // The bounds count from the square's corner. It takes time only for squares that it has not seen lately.
    Summary summaryOf(Id square, int level);

    // Keeps the square from the garbage collector, for as long as the pointer or a copy of it exists.
    std::shared_ptr<const Id> hold(Id square);
    // Mark and sweep: frees every square that is no part of a held one or of `inUse`. Their futures are kept too,
    // unless more than `mostBytes` would then be left.
    void collectGarbage(std::span<const Id> inUse, std::size_t mostBytes);
    std::size_t bytesInUse() const { return nodes_.bytesInUse() + leaves_.bytesInUse(); }
    std::size_t bytesOfSummaries() const { return summaries_.bytes(); }
    void forgetSummaries();
    std::size_t bytesHeld() const { return nodes_.bytesHeld() + leaves_.bytesHeld(); }

private:
    struct Marks;
    static constexpr Leaf emptyLeaf{};

    Summary summarise(Id square, int level);
    Marks markFrom(std::span<const Id> inUse, bool withFutures) const;
    void mark(Id square, bool withFutures, Marks& marks) const;

    InternTable<Node> nodes_;
    InternTable<Leaf> leaves_;
    std::vector<std::weak_ptr<const Id>> held_;
    Memo<Summary> summaries_;
    std::size_t mostSummaries_ = 0;
};

}  // namespace ember::hashlife
