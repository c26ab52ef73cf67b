#pragma once

#include <span>

#include "core/rules/tables/rule_file.h"
#include "hashlife/node.h"

namespace ember::hashlife {

// One bit plane of the 32 by 32 cells of four leaves. Cell x of a row is bit x.
using Rows = std::array<std::uint32_t, std::size_t{2} * leafSide>;

// The sets of cells that one generation works with. A mask is out of date unless its stamp is the present one, so
// none has to be cleared.
struct TableMasks {
    struct alignas(64) Mask {
        Rows rows{};
        std::uint64_t stamp = 0;
    };
    struct SetMask {
        // As the cells to their east, they themselves, and the cells to their west see them. There is a row of
        // zeros above and below.
        std::array<std::array<std::uint32_t, 2 * leafSide + 2>, 3> rows{};
        std::uint64_t stamp = 0;
        bool isEmpty = true;
    };

    std::uint64_t stamp = 0;
    std::vector<int> states;     // No cell has any other.
    std::vector<Mask> byState;   // Only for `states`.
    std::vector<SetMask> bySet;  // The cells whose state is in each of the diagram's sets.
    std::vector<Mask> reach;     // For each node and then each new state, the cells whose walk comes there.
};

// Steps 32 by 32 cells under a rule table, all at once, by the table's decision diagram. The nodes of a large
// diagram that no cell reaches are skipped, so it costs only as much as the cells make use of.
class TableStepper {
public:
    explicit TableStepper(SharedRuleFile rule);

    // With each generation, one more ring of the outermost cells comes out wrong.
    void step(std::span<Rows> planes, int generations);

private:
    SharedRuleFile rule_;
    bool skipsNodes_;
    TableMasks masks_;
};

}  // namespace ember::hashlife
