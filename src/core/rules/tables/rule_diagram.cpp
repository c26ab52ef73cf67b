#include "core/rules/tables/rule_diagram.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace ember {
namespace {

// Works from the leaves up. Meanwhile a branch leads to a state, or to `states` plus the number of a node.
class DiagramBuilder {
public:
    explicit DiagramBuilder(const RuleTree& tree) : tree_(tree), targets_(tree.nodes(), unknown) {}

    RuleDiagram build() {
        targetOf(tree_.nodes() - 1, 0);
        std::ranges::reverse(diagram_.nodes);
        const auto nodes = static_cast<int>(diagram_.nodes.size());
        for (RuleDiagram::Node& node : diagram_.nodes) {
            for (RuleDiagram::Branch& branch : node.branches)
                branch.to = branch.to < tree_.states ? nodes + branch.to : nodes - 1 - (branch.to - tree_.states);
        }
        return std::move(diagram_);
    }

private:
    static constexpr int unknown = -1;

    int targetOf(std::uint32_t treeNode, std::size_t depth) {
        if (depth == tree_.cells.size()) return static_cast<int>(treeNode);
        if (targets_[treeNode] != unknown) return targets_[treeNode];
        std::map<int, StateSet> statesByTarget;
        for (int state = 0; state < tree_.states; ++state)
            statesByTarget[targetOf(tree_.child(treeNode, state), depth + 1)].set(state);
        // A node that decides nothing is left out, but the diagram needs a root.
        if (statesByTarget.size() == 1 && depth > 0) return targets_[treeNode] = statesByTarget.begin()->first;
        RuleDiagram::Node& node = diagram_.nodes.emplace_back(RuleDiagram::Node{.cell = tree_.cells[depth]});
        for (const auto& [target, states] : statesByTarget) {
            if (target == 0) continue;
            const auto [entry, isNew] = setNumbers_.try_emplace(states, static_cast<int>(diagram_.sets.size()));
            if (isNew) diagram_.sets.push_back(states);
            node.branches.push_back({.set = entry->second, .to = target});
        }
        return targets_[treeNode] = tree_.states + static_cast<int>(diagram_.nodes.size()) - 1;
    }

    const RuleTree& tree_;
    std::vector<int> targets_;  // By node of the tree.
    std::unordered_map<StateSet, int> setNumbers_;
    RuleDiagram diagram_;
};

}  // namespace

RuleDiagram RuleDiagram::of(const RuleTree& tree) {
    return DiagramBuilder(tree).build();
}

std::size_t RuleDiagram::branches() const {
    std::size_t count = 0;
    for (const Node& node : nodes) count += node.branches.size();
    return count;
}

}  // namespace ember
