#pragma once

#include "core/rules/tables/table_compiler.h"

namespace ember {

// A rule tree in the form in which many cells can take it at once, one cell to a bit: a reduced decision diagram
// (Bryant, "Graph-Based Algorithms for Boolean Function Manipulation", 1986). Each node has a mask of the cells
// whose walk reaches it. A branch hands on those among them whose neighbour is in one of the branch's states.
struct RuleDiagram {
    struct Branch {
        int set = 0;  // Which of `sets`.
        int to = 0;   // A node that comes later, or `nodes.size()` plus the new state.
    };
    struct Node {
        Point cell;                    // The neighbour that it looks at.
        std::vector<Branch> branches;  // Those that end in state 0 are left out.
    };

    std::vector<StateSet> sets;
    std::vector<Node> nodes;  // The root comes first.

    static RuleDiagram of(const RuleTree& tree);
    std::size_t branches() const;
};

}  // namespace ember
