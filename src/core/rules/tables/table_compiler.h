#pragma once

#include <bitset>

#include "core/limits.h"
#include "core/rules/tables/rule_tree.h"

namespace ember {

using StateSet = std::bitset<limits::states>;

// A rule as a list of transitions, with no variables or symmetries left. The first that matches gives the new
// state, and a cell that none matches stays as it is.
struct TransitionList {
    struct Transition {
        std::array<int, 9> inputs{};  // For each of `cells`: which of `sets` its state must be in.
        int result = 0;
    };

    int states = 2;
    std::vector<Point> cells;  // The middle one comes first.
    std::vector<StateSet> sets;
    std::vector<Transition> transitions;
};

// Fails, within a second, if the tree would pass limits::ruleTreeBranches or be too much work to find.
Result<RuleTree> treeOfTransitions(TransitionList list);

}  // namespace ember
