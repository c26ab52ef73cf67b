#include "core/rules/tables/tree_reader.h"

#include "core/limits.h"
#include "core/text.h"

namespace ember {
namespace {

class RuleTreeReader {
public:
    Status readLine(std::string_view line) {
        if (isDigit(line[0])) return readNode(line);
        if (!levels_.empty()) return badInput("a node is a level and then its children, all as numbers");
        if (const auto states = valueOfRuleLine(line, "num_states")) {
            TRY_ASSIGN(tree_.states, numberBetween("num_states", *states, 2, limits::states));
        } else if (const auto nodes = valueOfRuleLine(line, "num_nodes")) {
            TRY_ASSIGN(nodes_, numberBetween("num_nodes", *nodes, 1, limits::ruleTreeBranches));
        } else if (const auto neighbours = valueOfRuleLine(line, "num_neighbors")) {
            if (*neighbours != "4" && *neighbours != "8") return badInput("num_neighbors is 4 or 8");
            tree_.cells = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
            if (*neighbours == "8") tree_.cells.insert(tree_.cells.begin(), {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}});
        } else {
            return badInput("a tree starts with num_states, num_neighbors and num_nodes, not {}", quote(line));
        }
        return {};
    }

    Result<RuleTree> finish() {
        if (levels_.empty() || std::ssize(levels_) != nodes_)
            return badInput("the tree has {} nodes, and num_nodes says {}", levels_.size(), nodes_);
        if (levels_.back() != std::ssize(tree_.cells))
            return badInput("the last node is the root, and must have level {}", tree_.cells.size());
        return std::move(tree_);
    }

private:
    Status readNode(std::string_view line) {
        if (tree_.states == 0 || tree_.cells.empty() || nodes_ == 0)
            return badInput("num_states, num_neighbors and num_nodes must come before the nodes");
        const std::vector<std::string_view> words = wordsOfRuleLine(line, "");
        if (std::ssize(words) != tree_.states + 1)
            return badInput("a node is a level and {} children, and this one has {}", tree_.states,
                            words.size() - 1);
        TRY_ASSIGN(const int level, numberBetween("a level", words[0], 1, static_cast<int>(tree_.cells.size())));
        for (const std::string_view word : std::span(words).subspan(1)) {
            const int child = parseNumber<int>(word).value_or(-1);
            if (level == 1 && (child < 0 || child >= tree_.states))
                return badInput("{} is not a state from 0 to {}", quote(word), tree_.states - 1);
            if (level > 1 && (child < 0 || child >= std::ssize(levels_) || levels_[child] != level - 1))
                return badInput("{} is not an earlier node of level {}", quote(word), level - 1);
            tree_.children.push_back(child);
        }
        levels_.push_back(level);
        return {};
    }

    RuleTree tree_{.states = 0};
    int nodes_ = 0;
    std::vector<int> levels_;  // By node. The children of level 1 are states.
};

}  // namespace

Result<RuleTree> readRuleTree(const RuleSection& section) {
    RuleTreeReader reader;
    std::int64_t lastLine = section.start;
    for (const RuleLine& line : section.lines) {
        lastLine = line.number;
        if (const Status read = reader.readLine(line.text); !read)
            return section.errorAt(lastLine, read.error().message);
    }
    Result<RuleTree> tree = reader.finish();
    if (!tree) return section.errorAt(lastLine, tree.error().message);
    return tree;
}

}  // namespace ember
