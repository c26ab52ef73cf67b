#include "hashlife/table_stepper.h"

#include <bit>

#include "core/processor.h"

namespace ember::hashlife {
namespace {

// To follow a branch takes less time than to test whether it is needed and mispredict that. So all the branches of
// a diagram that has at most this many are followed.
constexpr std::size_t fewBranches = 100;
constexpr Rows noCells{};

// Sets each of 32 rows to what `valueOf` gives for its number, in a few vector instructions. `valueOf` may read
// that row, but no other row of `rows`.
template <class ValueOf>
EMBER_INLINE void setRows(std::uint32_t* rows, const ValueOf& valueOf) {
    EMBER_INDEPENDENT_ITERATIONS
    for (int y = 0; y < 2 * leafSide; ++y) rows[y] = valueOf(y);
}

EMBER_INLINE bool hasCells(const Rows& rows) {
    std::uint32_t any = 0;
    for (const std::uint32_t row : rows) any |= row;
    return any != 0;
}

EMBER_INLINE void sortCellsByState(std::span<const Rows> planes, TableMasks& masks) {
    masks.states.clear();
    Rows unsorted;
    setRows(unsorted.data(), [](int) { return ~0U; });
    for (int first = 0; first < 2 * leafSide; ++first) {
        while (unsorted[first] != 0) {
            const int x = std::countr_zero(unsorted[first]);
            int code = 0;
            for (std::size_t plane = 0; plane < planes.size(); ++plane)
                code |= static_cast<int>(planes[plane][first] >> x & 1) << plane;
            Rows& cells = masks.byState[masks.states.emplace_back(stateOfCode(code))].rows;
            setRows(cells.data(), [&](int y) { return unsorted[y]; });
            for (std::size_t plane = 0; plane < planes.size(); ++plane) {
                const std::uint32_t flip = (code >> plane & 1) != 0 ? 0 : ~0U;
                setRows(cells.data(), [&](int y) { return cells[y] & (planes[plane][y] ^ flip); });
            }
            setRows(unsorted.data(), [&](int y) { return unsorted[y] & ~cells[y]; });
        }
    }
}

// Sets `rows` to the cells whose state `isWanted`. Returns whether there is any such state.
template <class IsWanted>
EMBER_INLINE bool gatherStates(const TableMasks& masks, const IsWanted& isWanted, std::uint32_t* rows) {
    const std::uint32_t* before = noCells.data();
    for (const int state : masks.states) {
        if (!isWanted(state)) continue;
        const Rows& cells = masks.byState[state].rows;
        setRows(rows, [&](int y) { return before[y] | cells[y]; });
        before = rows;
    }
    if (before != rows) setRows(rows, [](int) { return 0U; });
    return before == rows;
}

EMBER_INLINE void gatherSet(const StateSet& states, const TableMasks& masks, TableMasks::SetMask& set) {
    auto& [east, self, west] = set.rows;
    std::uint32_t* cells = &self[1];
    set.stamp = masks.stamp;
    set.isEmpty = !gatherStates(
        masks, [&](int state) { return states[state]; }, cells);
    setRows(&east[1], [cells](int y) { return cells[y] << 1; });
    setRows(&west[1], [cells](int y) { return cells[y] >> 1; });
}

template <bool skipsNodes>
EMBER_INLINE void walkDiagram(const RuleDiagram& diagram, TableMasks& masks) {
    const std::span reach(masks.reach);
    const std::span sets(masks.bySet);
    const std::uint64_t stamp = reach[0].stamp = ++masks.stamp;
    for (std::size_t set = 0; !skipsNodes && set < sets.size(); ++set)
        gatherSet(diagram.sets[set], masks, sets[set]);
    auto next = reach.begin();
    for (const RuleDiagram::Node& node : diagram.nodes) {
        const TableMasks::Mask& from = *next++;
        if (skipsNodes && (from.stamp != stamp || !hasCells(from.rows))) continue;
        const Point cell = node.cell;
        for (const RuleDiagram::Branch branch : node.branches) {
            TableMasks::SetMask& set = sets[branch.set];
            TableMasks::Mask& to = reach[branch.to];
            if (skipsNodes && set.stamp != stamp) gatherSet(diagram.sets[branch.set], masks, set);
            if (skipsNodes && set.isEmpty) continue;
            const Rows& before = std::exchange(to.stamp, stamp) == stamp ? to.rows : noCells;
            const std::uint32_t* neighbours = &set.rows[1 + cell.x][1 + cell.y];
            setRows(to.rows.data(), [&](int y) { return before[y] | (from.rows[y] & neighbours[y]); });
        }
    }
}

// No branch leads to state 0. It gets the cells that are left over.
EMBER_INLINE void takeNewStates(bool skipsNodes, TableMasks& masks) {
    const std::span<const TableMasks::Mask> ends = std::span(masks.reach).last(masks.byState.size());
    Rows& dead = masks.byState[0].rows;
    setRows(dead.data(), [](int) { return ~0U; });
    masks.states.assign(1, 0);
    for (int state = 1; state < std::ssize(ends); ++state) {
        const Rows& cells = ends[state].rows;
        if (ends[state].stamp != masks.stamp || (skipsNodes && !hasCells(cells))) continue;
        masks.states.push_back(state);
        setRows(masks.byState[state].rows.data(), [&](int y) { return cells[y]; });
        setRows(dead.data(), [&](int y) { return dead[y] & ~cells[y]; });
    }
}

EMBER_FOR_EACH_VECTOR_WIDTH void stepByDiagram(const RuleDiagram& diagram, bool skipsNodes, TableMasks& masks,
                                               std::span<Rows> planes, int generations) {
    sortCellsByState(planes, masks);
    for (; generations > 0; --generations) {
        skipsNodes ? walkDiagram<true>(diagram, masks) : walkDiagram<false>(diagram, masks);
        takeNewStates(skipsNodes, masks);
    }
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        const auto hasBit = [plane](int state) { return (codeOfState(state) >> plane & 1) != 0; };
        gatherStates(masks, hasBit, planes[plane].data());
    }
}

}  // namespace

TableStepper::TableStepper(SharedRuleFile rule)
    : rule_(std::move(rule)), skipsNodes_(rule_->diagram.branches() > fewBranches) {
    masks_.byState.resize(rule_->tree.states);
    masks_.bySet.resize(rule_->diagram.sets.size());
    masks_.reach.resize(rule_->diagram.nodes.size() + rule_->tree.states);
    masks_.reach[0].rows.fill(~0U);
}

void TableStepper::step(std::span<Rows> planes, int generations) {
    stepByDiagram(rule_->diagram, skipsNodes_, masks_, planes, generations);
}

}  // namespace ember::hashlife
