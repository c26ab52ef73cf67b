// Patterns of two states as lists of their live cells, which is how they are taken apart into objects.
#pragma once

#include "hashlife/tree.h"

namespace ember::world {

// In reading order.
using CellList = std::vector<Point>;

inline bool comesFirst(Point one, Point other) {
    return one.y != other.y ? one.y < other.y : one.x < other.x;
}
// For a map whose keys are lists.
struct CellListOrder {
    bool operator()(const CellList& one, const CellList& other) const {
        return std::ranges::lexicographical_compare(one, other, comesFirst);
    }
};

CellList cellsOf(const hashlife::Tree& tree);
hashlife::Tree treeOf(const CellList& cells, const std::shared_ptr<hashlife::NodeStore>& store);
Box boxRound(const CellList& cells);
CellList movedBy(CellList cells, Point offset);
CellList unionOf(const CellList& one, const CellList& other);
CellList without(const CellList& cells, const CellList& removed);

// How close two cells must be to belong together: their squares of 2^level cells a side are at most `reach` apart.
struct Closeness {
    int level = 0;
    int reach = 1;
};
// The connected components, by flood fill. There are none if `mayGoOn` says no.
std::vector<CellList> clustersOf(const CellList& cells, Closeness closeness, const std::function<bool()>& mayGoOn);

}  // namespace ember::world
