#include "core/reference.h"

#include <algorithm>

#include "core/topology/topology.h"

namespace ember {
namespace {

// One byte per cell, inside a border as wide as the rule's range.
class BorderedCells {
public:
    BorderedCells(Extent size, int border)
        : size_(size), border_(border), states_(Box::at({}, size).padded(border).extent().area()) {}

    std::uint8_t& at(std::int64_t x, std::int64_t y) { return states_[indexOf(x, y)]; }

    // Gives the border what lies beyond the grid's edges. Where no cell does, it stays dead.
    void fillBorder(Edges edges) {
        const Box grid = Box::at({}, size_);
        const Topology topology(grid, edges);
        for (int y = -border_; y < size_.height + border_; ++y) {
            for (int x = -border_; x < size_.width + border_; ++x) {
                if (x == 0 && y >= 0 && y < size_.height) x = size_.width;
                const std::optional<Point> cell = topology.canonical({x, y});
                if (cell && grid.contains(Box::at(*cell, {1, 1}))) at(x, y) = at(cell->x, cell->y);
            }
        }
    }

    // The 3 by 3 live cells round (x, y), as an index into a RuleTable.
    unsigned neighbourhood(int x, int y) {
        unsigned bits = 0;
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) bits = bits << 1 | (at(x + dx, y + dy) == 1 ? 1 : 0);
        }
        return bits;
    }

    // Makes `liveCellsRound` right for the cells as they are now.
    void countLiveCells() {
        liveBefore_.resize(states_.size() + 1);
        for (std::size_t i = 0; i < states_.size(); ++i)
            liveBefore_[i + 1] = liveBefore_[i] + (states_[i] == 1 ? 1 : 0);
    }

    // The live cells in a Larger than Life neighbourhood, row by row.
    int liveCellsRound(int x, int y, const LargerThanLife& rule) {
        int count = 0;
        for (int dy = -rule.range; dy <= rule.range; ++dy) {
            const int reach = rule.reachAt(dy);
            count += static_cast<int>(liveBefore_[indexOf(x + reach + 1, y + dy)] -
                                      liveBefore_[indexOf(x - reach, y + dy)]);
        }
        return count;
    }

private:
    std::size_t indexOf(std::int64_t x, std::int64_t y) const {
        return (y + border_) * (size_.width + 2 * border_) + x + border_;
    }

    Extent size_;
    int border_;
    std::vector<std::uint8_t> states_;
    std::vector<std::uint32_t> liveBefore_;  // For each of `states_`, how many earlier ones are alive.
};

// Whether the centre cell is stored as alive in the next generation. Under a B0 rule empty space would come alive,
// so, as in Golly, such generations are stored inverted: all of them if a full neighbourhood survives, and
// otherwise the odd ones.
bool shownAlive(const RuleTable& table, unsigned neighbourhood, bool oddGeneration) {
    const unsigned inverse = fullNeighbourhood - neighbourhood;
    if (!table[0]) return table[neighbourhood];
    if (table[fullNeighbourhood]) return !table[inverse];
    return oddGeneration ? table[inverse] : !table[neighbourhood];
}

bool livesOn(const Rule& rule, BorderedCells& now, int x, int y, bool oddGeneration) {
    const LargerThanLife* larger = rule.larger();
    if (larger == nullptr) return shownAlive(rule.table(), now.neighbourhood(x, y), oddGeneration);
    const int count = now.liveCellsRound(x, y, *larger);
    return std::ranges::any_of(
        now.at(x, y) == 1 ? larger->survival : larger->birth,
        [count](LargerThanLife::Counts span) { return count >= span.least && count <= span.most; });
}

}  // namespace

CellGrid stepOnCpu(const CellGrid& cells, const Rule& rule, Edges edges, std::int64_t firstGeneration,
                   std::int64_t generations) {
    const Extent size = cells.size();
    const auto eachCell = [size](auto&& visit) {
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) visit(x, y);
        }
    };

    const SharedRuleFile file = rule.file();
    BorderedCells now(size, rule.range());
    BorderedCells next(size, rule.range());
    const auto nextState = [&](int x, int y, bool oddGeneration) {
        if (file) return file->tree.nextState([&](Point offset) { return now.at(x + offset.x, y + offset.y); });
        const int state = now.at(x, y);
        if (state < 2 && livesOn(rule, now, x, y, oddGeneration)) return 1;
        return state == 0 || state + 1 == rule.states ? 0 : state + 1;
    };
    eachCell([&](int x, int y) { now.at(x, y) = cells.state(x, y); });
    for (std::int64_t step = 0; step < generations; ++step) {
        now.fillBorder(edges);
        if (rule.larger() != nullptr) now.countLiveCells();
        const bool oddGeneration = (firstGeneration + step) % 2 == 1;
        eachCell([&](int x, int y) { next.at(x, y) = nextState(x, y, oddGeneration); });
        std::swap(now, next);
    }
    CellGrid result(size, cells.planes());
    eachCell([&](int x, int y) { result.set(x, y, now.at(x, y)); });
    return result;
}

}  // namespace ember
