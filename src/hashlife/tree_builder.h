#pragma once

#include <unordered_map>

#include "core/files/saved_world.h"
#include "hashlife/tree.h"

namespace ember::hashlife {

// Makes a tree of cells that are given from the top row down.
class TreeBuilder {
public:
    explicit TreeBuilder(std::shared_ptr<NodeStore> store) : store_(std::move(store)) {}

    void addRun(Point start, std::int64_t length, int state);
    void addBand(const CellBand& band);
    Tree finish();

private:
    // Squares of one level that lie side by side, without the empty ones. Rows and columns count such squares from
    // the middle of the tree.
    struct Row {
        std::int64_t y = 0;
        std::vector<std::pair<std::int64_t, Id>> squares;  // By column, from left to right.
    };

    // Bit i stands for the cell that lies i to the right of `start`.
    void addBits(Point start, std::uint64_t bits, int plane);
    void finishLeaves();
    void addRow(Row row, int level);
    // Of two rows that have the same parents. `other` may be empty.
    Row parentsOf(const Row& one, const Row& other);

    std::shared_ptr<NodeStore> store_;
    // The row of leaves that is being filled: for each plane, by column.
    std::array<std::unordered_map<std::int64_t, LeafRows>, mostPlanes> leaves_;
    std::int64_t rowOfLeaves_ = 0;
    // By level: the last row, while it waits for the one below it. So no more than that is ever held unshared.
    std::array<Row, Tree::highestLevel> waiting_;
    Quadrants rootParts_{};
};

// The cells of a file, moved by `offset`. A macrocell file in its own place is taken node by node, so that it is
// never expanded. Once `mayGoOn` says no, the remaining cells are left out.
Tree treeOf(const CellSource& cells, Point offset, const std::shared_ptr<NodeStore>& store,
            const std::function<bool()>& mayGoOn = {});
// The cells that a reader has in a region.
Result<Tree> treeOf(const BandReader& reader, const Box& region, const std::shared_ptr<NodeStore>& store);

}  // namespace ember::hashlife
