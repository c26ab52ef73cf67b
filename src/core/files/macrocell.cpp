#include "core/files/macrocell.h"

#include <algorithm>

#include "core/files/quadtree.h"
#include "core/limits.h"
#include "core/rules/rule_parser.h"
#include "core/text.h"

namespace ember {
namespace {

// Each line is one node, made of earlier ones. A leaf is 8 by 8 cells: rows of '.' and '*', each ended by '$'.
constexpr int leafLevel = Quadtree::leafLevel;
constexpr int leafSide = 1 << leafLevel;
// Room for a full leaf of 72 characters and the line's end.
constexpr int longestNodeLine = 80;

class MacrocellReader {
public:
    explicit MacrocellReader(TextReader& text) : text_(text) {}

    Result<Pattern> read(const RuleContext& rules) {
        pattern_.ruleContext = rules;
        for (text_.skipBlanks(); text_.peek() != TextReader::end; text_.skipBlanks()) {
            const TextReader::Place place = text_.place();
            if (text_.peek() == '#' || text_.peek() == '[') {
                TRY(readComment(place));
                continue;
            }
            const std::size_t nodesBefore = tree_->size();
            TRY(isDigit(text_.peek()) ? readNode(place) : readLeaf());
            if (tree_->size() > nodesBefore) text_.countAsCells(longestNodeLine);
        }
        if (ids_.size() == 1) return text_.errorHere("the file holds no pattern");
        warnOfUnusedNodes();
        // The root's south-east quarter starts at (0, 1).
        const std::int64_t half = std::int64_t{1} << (levels_.back() - 1);
        pattern_.position = {-half, 1 - half};
        pattern_.cells = tree_;
        return pattern_;
    }

private:
    // The root is written last, and every other node is a part of a later one. Unless the end is missing.
    void warnOfUnusedNodes() {
        const std::int64_t unused = std::count(isUsed_.begin() + 1, isUsed_.end() - 1, false);
        if (unused == 0) return;
        pattern_.warn(
            text_.describe(text_.place()),
            fmt::format("the last node leaves out {} of the others, so the file may be cut short", unused));
    }

    void remember(Quadtree::NodeId id, int level) {
        ids_.push_back(id);
        levels_.push_back(static_cast<std::uint8_t>(level));
        isUsed_.push_back(false);
    }

    Status readComment(TextReader::Place place) {
        const std::string line = text_.line();
        std::string_view rest = line;
        if (consumePrefix(rest, "#r ") || consumePrefix(rest, "#r\t")) {
            pattern_.setRule(rest, text_.describe(place));
        } else if (consumePrefix(rest, "#g ") || consumePrefix(rest, "#g\t")) {
            pattern_.generation = parseNumber<std::int64_t>(rest).value_or(-1);
            if (pattern_.generation < 0) return text_.errorAt(place, "the generation must be from 0 to 2^63 - 1");
        } else if (consumePrefix(rest, "#frame")) {
            return text_.errorAt(place,
                                 "this is a Golly timeline, not one pattern; save one of its frames by itself");
        } else if (line[0] == '#') {
            pattern_.info.addHashLine(line);
        }
        return {};
    }

    Status readLeaf() {
        std::uint64_t cells = 0;
        for (int x = 0, y = 0; text_.peek() != TextReader::end && !isBlank(text_.peek()); text_.get()) {
            const int c = text_.peek();
            const bool isCell = c == '.' || c == '*';
            const bool fits = y < leafSide && (c == '$' || (isCell && x < leafSide));
            if (!fits) return text_.unexpected("in an 8 by 8 leaf");
            if (c == '*') cells |= std::uint64_t{1} << (leafSide * y + x);
            if (isCell) {
                ++x;
            } else {
                x = 0;
                ++y;
            }
        }
        const TextReader::Place gap = text_.place();
        if (!text_.line().empty()) return text_.errorAt(gap, "a blank inside a leaf");
        remember(tree_->addLeaf(cells), leafLevel);
        return {};
    }

    Status readNode(TextReader::Place place) {
        const int level = parseNumber<int>(text_.keyword()).value_or(0);
        if (level < 1 || level > Quadtree::deepestLevel) {
            return text_.errorAt(place, fmt::format("a node's level must be from 1 to {}: this tree is too deep",
                                                    Quadtree::deepestLevel));
        }
        std::array<Quadtree::NodeId, 4> parts{};
        for (Quadtree::NodeId& part : parts) {
            const TextReader::Place at = text_.place();
            const auto number = parseNumber<std::uint32_t>(text_.keyword());
            if (!number) return text_.errorAt(at, "a node is a level and four numbers");
            if (level == 1) {
                const Result<int> state = *number < limits::states ? pattern_.stateOf(static_cast<int>(*number))
                                                                   : badInput("a state is at most 255");
                if (!state) return text_.errorAt(at, state.error().message);
                part = *state;
            } else if (*number >= ids_.size() || (*number != 0 && levels_[*number] != level - 1)) {
                return text_.errorAt(at,
                                     fmt::format("node {} is not an earlier node of level {}", *number, level - 1));
            } else {
                part = ids_[*number];
                isUsed_[*number] = true;
            }
        }
        if (text_.peek() != '\n' && text_.peek() != TextReader::end) return text_.unexpected("after a node");
        remember(tree_->addNode(level, parts), level);
        return {};
    }

    TextReader& text_;
    Pattern pattern_;
    std::shared_ptr<Quadtree> tree_ = std::make_shared<Quadtree>();
    // Each node's id in the tree and its level, by its number in the file. Number 0 is the empty square.
    std::vector<Quadtree::NodeId> ids_{0};
    std::vector<std::uint8_t> levels_{0};
    std::vector<bool> isUsed_{false};  // Whether it is a part of a later node.
};

}  // namespace

Result<Pattern> readMacrocell(TextReader& text, const RuleContext& rules) {
    return MacrocellReader(text).read(rules);
}

Status writeMacrocell(const SavedWorld& world, const ByteSink& sink) {
    const auto& [grid, edges, rule, generation] = world.spec;
    const RuleSpec suffixed{rule, BoundedGrid{grid.extent(), edges}};
    TRY(sink(fmt::format("[M2] (emberlife)\n{}#R {}\n#G {}\n{}", commentOnRule(rule, "#C "), suffixed.text(),
                         generation, world.info.hashLines())));
    return world.macrocellNodes(sink);
}

}  // namespace ember
