#include "hashlife/tree_builder.h"

#include "core/files/quadtree.h"

namespace ember::hashlife {
namespace {

constexpr int bitsAtOnce = 64;

// Turns the squares of a macrocell file, whose leaves are smaller than ours, into those of a store.
struct MacrocellImporter {
    const Quadtree& file;
    NodeStore& store;
    std::vector<Id> imported = std::vector<Id>(file.size());

    Id import(Quadtree::NodeId square, int level) {
        if (square == 0 || imported[square] != 0) return imported[square];
        if (level > leafLevel) {
            Quadrants parts = file.partsOf(square);
            for (Id& part : parts) part = import(part, level - 1);
            return imported[square] = store.nodeOf(parts);
        }
        LeafPlanes planes{};
        file.visitCells(square, {}, [&planes](Point cell, int state) {
            for (int plane = 0; plane < mostPlanes; ++plane)
                planes[plane][cell.y] |= (codeOfState(state) >> plane & 1) << cell.x;
        });
        return imported[square] = store.leafOf(planes);
    }
};

}  // namespace

void TreeBuilder::addBits(Point start, std::uint64_t bits, int plane) {
    const Point at = start - middleOfTrees;
    if (at.y >> leafLevel != rowOfLeaves_) finishLeaves();
    rowOfLeaves_ = at.y >> leafLevel;
    for (std::int64_t x = at.x; bits != 0;) {
        const std::int64_t within = floorMod(x, leafSide);
        if (const auto piece = static_cast<std::uint16_t>(bits << within); piece != 0)
            leaves_[plane][x >> leafLevel][floorMod(at.y, leafSide)] |= piece;
        bits >>= leafSide - within;
        x += leafSide - within;
    }
}

void TreeBuilder::addRun(Point start, std::int64_t length, int state) {
    for (std::int64_t done = 0; done < length; done += bitsAtOnce) {
        const std::uint64_t bits = ~std::uint64_t{0} >> std::max<std::int64_t>(done + bitsAtOnce - length, 0);
        for (int plane = 0, code = codeOfState(state); code != 0; ++plane, code >>= 1) {
            if (code % 2 != 0) addBits(start + Point{done, 0}, bits, plane);
        }
    }
}

void TreeBuilder::addBand(const CellBand& band) {
    const int columns = band.cells.wordsPerRow();
    for (int y = 0; y < band.cells.size().height; ++y) {
        for (int plane = 0; plane < band.cells.planes(); ++plane) {
            Point start = band.corner + Point{0, y};
            for (const Word& word :
                 band.cells.plane(plane).subspan(static_cast<std::size_t>(y) * columns, columns)) {
                if (word != Word{}) {
                    const auto [left, right] = cellsInOrder(word);
                    addBits(start, left, plane);
                    addBits(start + Point{bitsAtOnce, 0}, right, plane);
                }
                start.x += wordCells;
            }
        }
    }
}

void TreeBuilder::finishLeaves() {
    Row row{.y = rowOfLeaves_};
    for (int lowest = 0; lowest < mostPlanes; ++lowest) {
        for (const auto& [column, rows] : leaves_[lowest]) {
            LeafPlanes planes{};
            planes[lowest] = rows;
            for (int plane = lowest + 1; plane < mostPlanes; ++plane) {
                if (const auto higher = leaves_[plane].extract(column)) planes[plane] = higher.mapped();
            }
            row.squares.emplace_back(column, store_->leafOf(planes));
        }
        if (!leaves_[lowest].empty()) leaves_[lowest].clear();
    }
    std::ranges::sort(row.squares);
    addRow(std::move(row), leafLevel);
}

void TreeBuilder::addRow(Row row, int level) {
    if (row.squares.empty()) return;
    if (level == Tree::highestLevel - 1) {
        for (const auto& [column, id] : row.squares) rootParts_.at(2 * (row.y + 1) + column + 1) = id;
        return;
    }
    const Row above = std::exchange(waiting_[level], {});
    if (!above.squares.empty() && above.y >> 1 == row.y >> 1) return addRow(parentsOf(above, row), level + 1);
    addRow(parentsOf(above, {}), level + 1);
    waiting_[level] = std::move(row);
}

TreeBuilder::Row TreeBuilder::parentsOf(const Row& one, const Row& other) {
    Row parents{.y = one.y >> 1};
    const std::array rows{&one, &other};
    std::array<std::size_t, 2> taken{};
    const auto nextParent = [&](int i) {
        return taken[i] < rows[i]->squares.size() ? rows[i]->squares[taken[i]].first >> 1
                                                  : std::numeric_limits<std::int64_t>::max();
    };
    while (taken[0] < one.squares.size() || taken[1] < other.squares.size()) {
        const std::int64_t column = std::min(nextParent(0), nextParent(1));
        Quadrants parts{};
        for (const int i : {0, 1}) {
            while (nextParent(i) == column) {
                const auto [x, id] = rows[i]->squares[taken[i]++];
                parts[2 * (rows[i]->y & 1) + (x & 1)] = id;
            }
        }
        parents.squares.emplace_back(column, store_->nodeOf(parts));
    }
    return parents;
}

Tree TreeBuilder::finish() {
    finishLeaves();
    for (int level = leafLevel; level < Tree::highestLevel - 1; ++level)
        addRow(parentsOf(std::exchange(waiting_[level], {}), {}), level + 1);
    return {store_, store_->nodeOf(rootParts_), Tree::highestLevel};
}

Tree treeOf(const CellSource& cells, Point offset, const std::shared_ptr<NodeStore>& store,
            const std::function<bool()>& mayGoOn) {
    const auto* file = dynamic_cast<const Quadtree*>(&cells);
    if (file != nullptr && file->level() > leafLevel && offset == Tree::cornerAt(file->level()))
        return {store, MacrocellImporter{*file, *store}.import(file->root(), file->level()), file->level()};
    TreeBuilder builder(store);
    constexpr std::int64_t runsPerQuestion = 1 << 16;
    std::int64_t runs = 0;
    bool goesOn = true;
    cells.visitRuns([&](Point start, int length, int state) {
        if (++runs % runsPerQuestion == 0 && mayGoOn) goesOn = goesOn && mayGoOn();
        if (goesOn) builder.addRun(start + offset, length, state);
    });
    return builder.finish();
}

Result<Tree> treeOf(const BandReader& reader, const Box& region, const std::shared_ptr<NodeStore>& store) {
    TreeBuilder builder(store);
    for (const Box& rows : bandsOf(region)) {
        TRY_ASSIGN(const CellBand band, reader(rows));
        builder.addBand(band);
    }
    return builder.finish();
}

}  // namespace ember::hashlife
