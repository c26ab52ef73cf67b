// Turns a list of transitions into a decision tree, as a compiler does with a pattern match (Maranget, "Compiling
// Pattern Matching to Good Decision Trees", 2008). A node stands for the transitions that still match after the
// cells above it have been looked at. Nodes at which the same things remain to be matched are worked out once.
#include "core/rules/tables/table_compiler.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace ember {
namespace {

// What is left of a transition from some cell on.
struct Remainder {
    int set = 0;             // For that cell.
    std::uint32_t rest = 0;  // The remainder from the next cell on. After the last cell, it is the result.
    int result = 0;
    bool matchesAnything = false;
    std::uint32_t lastSeenIn = 0;  // The list that it was last put in, so that no list gets it twice.
};

using RemainderList = std::vector<std::uint32_t>;

struct RemainderListHash {
    std::size_t operator()(const RemainderList& list) const {
        return std::hash<std::string_view>()(
            {reinterpret_cast<const char*>(list.data()), list.size() * sizeof(list[0])});
    }
};

// All that concerns one cell of the neighbourhood.
struct TreeLevel {
    std::vector<Remainder> remainders;
    // For each state, the lowest one that is in exactly the same sets, and so leads to the same child.
    std::vector<int> firstAlike;
    std::unordered_map<RemainderList, std::uint32_t, RemainderListHash> nodeOfList;
    std::unordered_map<RemainderList, std::uint32_t, RemainderListHash> nodeOfChildren;
};

class TableCompiler {
public:
    explicit TableCompiler(const TransitionList& list)
        : list_(list), levels_(list.cells.size() + 1), tree_{.states = list.states, .cells = list.cells} {}

    Result<RuleTree> compile() {
        RemainderList remainders;
        for (int state = 0; state < list_.states; ++state)
            levels_.back().remainders.push_back({.result = state, .matchesAnything = true});
        for (const TransitionList::Transition& transition : list_.transitions)
            remainders.push_back(transition.result);
        for (std::size_t cell = list_.cells.size(); cell > 0; --cell) prependCell(cell - 1, remainders);
        nodeFor(0, remainders);
        if (isTooLarge())
            return badInput(
                "the table is too intricate: as a decision tree it would have more than {} branches, or "
                "take more than {} comparisons to build",
                limits::ruleTreeBranches, mostComparisons);
        return std::move(tree_);
    }

private:
    static constexpr std::int64_t mostComparisons = 40'000'000;

    bool isTooLarge() const {
        return comparisons_ > mostComparisons || std::ssize(tree_.children) > limits::ruleTreeBranches;
    }

    // Makes each transition's remainder one cell longer. Equal remainders get the same number.
    void prependCell(std::size_t cell, RemainderList& remainders) {
        TreeLevel& level = levels_[cell];
        std::unordered_map<std::uint64_t, std::uint32_t> numbers;
        std::vector<bool> isSetUsed(list_.sets.size());
        for (std::size_t i = 0; i < remainders.size(); ++i) {
            const int set = list_.transitions[i].inputs[cell];
            const auto [entry, isNew] =
                numbers.try_emplace(static_cast<std::uint64_t>(set) << 32 | remainders[i], numbers.size());
            if (isNew) {
                const Remainder& rest = levels_[cell + 1].remainders[remainders[i]];
                const bool takesAnyState = static_cast<int>(list_.sets[set].count()) == list_.states;
                level.remainders.push_back(
                    {set, remainders[i], rest.result, takesAnyState && rest.matchesAnything});
            }
            isSetUsed[set] = true;
            remainders[i] = entry->second;
        }
        std::map<std::string, int> firstWithMemberships;
        for (int state = 0; state < list_.states; ++state) {
            std::string memberships;
            for (std::size_t set = 0; set < list_.sets.size(); ++set) {
                if (isSetUsed[set]) memberships += list_.sets[set][state] ? '1' : '0';
            }
            level.firstAlike.push_back(firstWithMemberships.try_emplace(memberships, state).first->second);
        }
    }

    // What is left of the list once this cell is known to have this state.
    RemainderList narrowed(std::size_t cell, const RemainderList& list, int state) {
        std::vector<Remainder>& rests = levels_[cell + 1].remainders;
        RemainderList left;
        ++listsMade_;
        for (const std::uint32_t number : list) {
            const Remainder& remainder = levels_[cell].remainders[number];
            if (!list_.sets[remainder.set][state]) continue;
            Remainder& rest = rests[remainder.rest];
            if (std::exchange(rest.lastSeenIn, listsMade_) == listsMade_) continue;
            // One that matches anything ends the list, and makes those just before it needless if they agree.
            while (rest.matchesAnything && !left.empty() && rests[left.back()].result == rest.result)
                left.pop_back();
            left.push_back(remainder.rest);
            if (rest.matchesAnything) break;
        }
        // Among neighbours with one result the order does not matter, so sorting them makes more lists equal.
        for (auto run = left.begin(); run != left.end();) {
            const int result = rests[*run].result;
            const auto end =
                std::find_if(run, left.end(), [&](std::uint32_t one) { return rests[one].result != result; });
            std::sort(run, end);
            run = end;
        }
        // Storing, sorting and looking up a list take about as long as so many comparisons.
        constexpr int comparisonsPerList = 20;
        constexpr int comparisonsPerEntry = 4;
        comparisons_ += std::ssize(list) + comparisonsPerList + comparisonsPerEntry * std::ssize(left);
        return left;
    }

    std::uint32_t nodeFor(std::size_t cell, const RemainderList& list) {
        if (cell == list_.cells.size()) return list.front();
        TreeLevel& level = levels_[cell];
        if (const auto known = level.nodeOfList.find(list); known != level.nodeOfList.end()) return known->second;
        std::vector<std::uint32_t> children(list_.states);
        comparisons_ += list_.states;
        for (int state = 0; state < list_.states && !isTooLarge(); ++state) {
            const int alike = level.firstAlike[state];
            children[state] = alike < state ? children[alike] : nodeFor(cell + 1, narrowed(cell, list, state));
        }
        const auto [entry, isNew] = level.nodeOfChildren.try_emplace(children, tree_.nodes());
        if (isNew) tree_.children.insert(tree_.children.end(), children.begin(), children.end());
        return level.nodeOfList[list] = entry->second;
    }

    const TransitionList& list_;
    std::vector<TreeLevel> levels_;  // One more than there are cells. The last holds the results.
    RuleTree tree_;
    std::uint32_t listsMade_ = 0;
    std::int64_t comparisons_ = 0;
};

}  // namespace

Result<RuleTree> treeOfTransitions(TransitionList list) {
    // Last come the transitions that leave each state as it is, so that one always matches.
    const int anyState = static_cast<int>(list.sets.size());
    list.sets.push_back(~StateSet() >> (limits::states - list.states));
    for (int state = 0; state < list.states; ++state) {
        TransitionList::Transition& stays = list.transitions.emplace_back();
        stays.inputs.fill(anyState);
        stays.inputs[0] = static_cast<int>(list.sets.size());
        stays.result = state;
        list.sets.push_back(StateSet().set(state));
    }
    return TableCompiler(list).compile();
}

}  // namespace ember
