#include "world/objects/cell_list.h"

#include <iterator>

#include "hashlife/tree_builder.h"
#include "hashlife/tree_reading.h"

namespace ember::world {

CellList cellsOf(const hashlife::Tree& tree) {
    CellList cells;
    hashlife::visitRuns(tree, [&cells](Point start, int length, int /*state*/) {
        for (int x = 0; x < length; ++x) cells.push_back(start + Point{x, 0});
    });
    return cells;
}

hashlife::Tree treeOf(const CellList& cells, const std::shared_ptr<hashlife::NodeStore>& store) {
    hashlife::TreeBuilder builder(store);
    for (const Point cell : cells) builder.addRun(cell, 1, 1);
    return builder.finish();
}

Box boxRound(const CellList& cells) {
    Box box;
    for (const Point cell : cells) box = box.united(Box::at(cell, {1, 1}));
    return box;
}

CellList movedBy(CellList cells, Point offset) {
    for (Point& cell : cells) cell = cell + offset;
    return cells;
}

CellList unionOf(const CellList& one, const CellList& other) {
    CellList both;
    std::ranges::set_union(one, other, std::back_inserter(both), comesFirst);
    return both;
}

CellList without(const CellList& cells, const CellList& removed) {
    CellList rest;
    std::ranges::set_difference(cells, removed, std::back_inserter(rest), comesFirst);
    return rest;
}

std::vector<CellList> clustersOf(const CellList& cells, Closeness closeness, const std::function<bool()>& mayGoOn) {
    const auto squareOf = [&](Point cell) { return Point{cell.x >> closeness.level, cell.y >> closeness.level}; };
    CellList squares(cells.size());
    std::ranges::transform(cells, squares.begin(), squareOf);
    if (closeness.level > 0) std::ranges::sort(squares, comesFirst);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    const auto firstFrom = [&squares](Point square) -> std::size_t {
        return std::ranges::lower_bound(squares, square, comesFirst) - squares.begin();
    };

    constexpr int unreached = -1;
    std::vector<int> clusterOfSquare(squares.size(), unreached);
    int count = 0;
    for (std::size_t start = 0; start < squares.size(); ++start) {
        if (clusterOfSquare[start] != unreached) continue;
        clusterOfSquare[start] = count;
        for (CellList toVisit{squares[start]}; !toVisit.empty();) {
            if (!mayGoOn()) return {};
            const Point square = toVisit.back();
            toVisit.pop_back();
            for (std::int64_t y = square.y - closeness.reach; y <= square.y + closeness.reach; ++y) {
                const Point last{square.x + closeness.reach, y};
                std::size_t near = firstFrom({square.x - closeness.reach, y});
                for (; near < squares.size() && !comesFirst(last, squares[near]); ++near) {
                    if (std::exchange(clusterOfSquare[near], count) == unreached) toVisit.push_back(squares[near]);
                }
            }
        }
        ++count;
    }
    std::vector<CellList> clusters(count);
    for (const Point cell : cells) clusters[clusterOfSquare[firstFrom(squareOf(cell))]].push_back(cell);
    return clusters;
}

}  // namespace ember::world
