#pragma once

#include "core/rules/rule.h"
#include "hashlife/tree.h"

namespace ember::hashlife {

// Of some cells, in the step that has led to them. Under the rule of a file, every state but 0 counts as alive, and
// any change to such a state as a birth.
struct Changes {
    std::int64_t alive = 0;
    std::int64_t born = 0;
    std::int64_t died = 0;
    std::int64_t fading = 0;        // For each dying cell, the generations that it has left.
    std::array<float, 3> colour{};  // Under the rule of a file: the sums of the cells' red, green and blue.
};

// Counts the cells of square blocks, for a picture of a world from far away. Equal squares are counted once.
class BlockCounter {
public:
    // The four counts of `Changes`, as a texel of an RGBA32F texture. Under the rule of a file, the last is the
    // mean colour instead, as 0xRRGGBB.
    using Texel = std::array<float, 4>;

    // Two successive generations in one store.
    BlockCounter(Tree now, Tree before, const Rule& rule);

    Changes total();
    // Row by row. `corner` is that of the first block, and lies a whole number of blocks from `middleOfTrees`.
    std::vector<Texel> countBlocks(Point corner, int level, Extent blocks);

private:
    struct Sheet;

    Changes count(Id now, Id before);
    Changes countInLeaves(Id now, Id before, const Box& part) const;
    Changes countStatesInLeaves(Id now, Id before, const Box& part) const;
    void fill(Sheet& sheet, Id now, Id before, int level, Point firstBlock);

    Tree now_;
    Tree before_;
    int states_;
    SharedRuleFile file_;
    Memo<Changes> known_;
};

}  // namespace ember::hashlife
