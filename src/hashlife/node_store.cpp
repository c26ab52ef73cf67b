#include "hashlife/node_store.h"

#include <bit>

namespace ember::hashlife {

Id NodeStore::leafOf(std::span<const LeafRows> planes) {
    Id id = 0;
    for (std::size_t count = planes.size(); count > 0; --count) {
        const Leaf item{.rows = planes[count - 1], .higherPlanes = id};
        if (!item.sameAs(emptyLeaf)) id = leafMark | leaves_.intern(item);
    }
    return id;
}

LeafPlanes NodeStore::planesOf(Id id) const {
    LeafPlanes planes{};
    for (std::size_t plane = 0; id != 0; id = leaf(id).higherPlanes) planes[plane++] = leaf(id).rows;
    return planes;
}

// ---- Summaries

namespace {

Summary summaryOfLeaf(const LeafPlanes& planes) {
    Summary summary;
    for (int y = 0; y < leafSide; ++y) {
        unsigned row = 0;
        for (const LeafRows& rows : planes) row |= rows[y];
        if (row == 0) continue;
        const int left = std::countr_zero(row);
        summary.bounds = summary.bounds.united({left, y, static_cast<int>(std::bit_width(row)) - left, 1});
        summary.population += std::popcount(row);
    }
    for (const LeafRows& rows : planes) summary.hash = mixIn(summary.hash + 1, Leaf{.rows = rows}.hash());
    return summary;
}

}  // namespace

Summary NodeStore::summaryOf(Id square, int level) {
    // A running world leaves the summaries of its past behind. They go once they outnumber those of its present.
    constexpr std::size_t fewSummaries = 1 << 14;
    const bool startsAfresh = summaries_.size() >= mostSummaries_;
    if (startsAfresh) summaries_ = {};
    const Summary summary = summarise(square, level);
    if (startsAfresh) mostSummaries_ = fewSummaries + 3 * summaries_.size();
    return summary;
}

Summary NodeStore::summarise(Id square, int level) {
    if (square == 0) return {};
    if (const Summary* known = summaries_.find({square})) return *known;
    if (isLeaf(square)) return summaries_.remember({square}, summaryOfLeaf(planesOf(square)));
    Summary whole;
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const Summary part = summarise(partsOf(square)[quadrant], level - 1);
        whole.bounds = whole.bounds.united(part.bounds.moved(cornerOfQuadrant(quadrant, level, {})));
        whole.population = sumOfCounts(whole.population, part.population);
        whole.hash = mixIn(whole.hash + 1, part.hash);
    }
    return summaries_.remember({square}, whole);
}

void NodeStore::forgetSummaries() {
    mostSummaries_ = 0;
    summaries_ = {};
}

// ---- Garbage collection

struct NodeStore::Marks {
    std::vector<bool> nodes;
    std::vector<bool> leaves;
    std::size_t bytes = 0;

    bool has(Id square) const {
        return square == 0 || (isLeaf(square) ? leaves[square & ~leafMark] : nodes[square]);
    }
};

std::shared_ptr<const Id> NodeStore::hold(Id square) {
    // Rather than let the list grow, this first drops the holds that have ended.
    if (held_.size() == held_.capacity()) {
        std::erase_if(held_, [](const std::weak_ptr<const Id>& held) { return held.expired(); });
        held_.reserve(2 * held_.size());
    }
    auto held = std::make_shared<const Id>(square);
    held_.push_back(held);
    return held;
}

void NodeStore::mark(Id square, bool withFutures, Marks& marks) const {
    if (marks.has(square)) return;
    if (isLeaf(square)) {
        marks.leaves[square & ~leafMark] = true;
        marks.bytes += InternTable<Leaf>::bytesPerItem;
        return mark(leaf(square).higherPlanes, withFutures, marks);
    }
    marks.nodes[square] = true;
    marks.bytes += InternTable<Node>::bytesPerItem;
    const Node& node = nodes_[square];
    for (const Id part : node.parts) mark(part, withFutures, marks);
    if (withFutures && node.future != Node::unknown) mark(node.future, withFutures, marks);
}

NodeStore::Marks NodeStore::markFrom(std::span<const Id> inUse, bool withFutures) const {
    Marks marks{std::vector<bool>(nodes_.end()), std::vector<bool>(leaves_.end())};
    for (const Id square : inUse) mark(square, withFutures, marks);
    for (const std::weak_ptr<const Id>& held : held_) {
        if (const auto square = held.lock()) mark(*square, withFutures, marks);
    }
    return marks;
}

void NodeStore::collectGarbage(std::span<const Id> inUse, std::size_t mostBytes) {
    Marks marks = markFrom(inUse, true);
    if (marks.bytes > mostBytes) {
        marks = markFrom(inUse, false);
        for (Id node = 1; node < nodes_.end(); ++node) {
            Id& future = nodes_[node].future;
            if (marks.has(node) && future != Node::unknown && !marks.has(future)) future = Node::unknown;
        }
    }
    nodes_.sweep(marks.nodes);
    leaves_.sweep(marks.leaves);
    forgetSummaries();
}

}  // namespace ember::hashlife
