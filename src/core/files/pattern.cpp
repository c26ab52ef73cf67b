#include "core/files/pattern.h"

#include "core/files/saved_world.h"
#include "core/limits.h"
#include "core/rules/rule_parser.h"
#include "core/text.h"

namespace ember {
namespace {

constexpr std::string_view tableComment = "The rule is that of the .rule file of this name.";

}  // namespace

void visitRunsOf(const CellGrid& cells, Point corner, const RunVisitor& visit) {
    for (int y = 0; y < cells.size().height; ++y) {
        for (int x = 0; x < cells.size().width;) {
            const int end = cells.endOfRun(x, y);
            if (const int state = cells.state(x, y); state != 0) visit(corner + Point{x, y}, end - x, state);
            x = end;
        }
    }
}

void CellSource::visitRuns(const RunVisitor& visit) const {
    for (const Box& region : bandsOf(bounds())) {
        CellGrid band(region.extent(), planesFor(highestState() + 1));
        paint(band, region.corner());
        visitRunsOf(band, region.corner(), visit);
    }
}

bool fitsSomeGrid(const Box& cells) {
    return std::max(cells.width, cells.height) <= limits::gridSide;
}

std::string tooLargeForAnyGrid(const Box& cells) {
    return fmt::format("the pattern needs a grid of at least {}x{}, and a side can be at most {}", cells.width,
                       cells.height, limits::gridSide);
}

void PatternInfo::addHashLine(std::string_view line) {
    if (name.empty() && consumePrefix(line, "#n ")) {
        name = trimmed(line);
    } else if (author.empty() && consumePrefix(line, "#o ")) {
        author = trimmed(line);
    } else {
        // A tag is one letter by itself, as in "#C text".
        const bool tagged =
            line.size() >= 2 && (isLower(line[1]) || isUpper(line[1])) && (line.size() == 2 || isBlank(line[2]));
        addComment(line.substr(tagged ? 2 : 1));
    }
}

std::string PatternInfo::hashLines() const {
    std::string lines;
    if (!name.empty()) lines += fmt::format("#N {}\n", name);
    if (!author.empty()) lines += fmt::format("#O {}\n", author);
    for (const std::string& comment : comments) lines += comment.empty() ? "#C\n" : "#C " + comment + '\n';
    return lines;
}

void PatternInfo::addComment(std::string_view text) {
    if (text.starts_with(' ')) text.remove_prefix(1);
    // A file of nothing but tiny comment lines would otherwise take many times its size in memory.
    constexpr std::size_t mostLines = 100'000;
    if (comments.size() < mostLines) {
        comments.emplace_back(text);
    } else {
        comments.back().append(" ").append(text);
    }
}

void Pattern::warn(std::string_view place, std::string_view message) {
    addWarning(warning, fmt::format("{}: {}", place, message));
}

void Pattern::warnIfEmpty(std::string_view name) {
    if (cells->bounds().empty()) warn(name, "the pattern is empty: it has no live cells");
}

void Pattern::setRule(std::string_view text, std::string location) {
    if (std::erase(info.comments, tableComment) > 0) ruleContext.isTable = true;
    const MarkedRule marked = withoutMarks(trimmed(text));
    // A rule that is not supported stays as it was written, for the error that names it.
    const auto isPlainRule = [&] {
        const Result<RuleSpec> parsed = parseRule(text.substr(0, text.find(':')), ruleContext);
        return parsed && parsed->rule.isLifeLike();
    };
    const bool isMarked = marked.states > 0 && isPlainRule();
    markedStates = isMarked ? marked.states : 0;
    rule = isMarked ? marked.plain : trimmed(text);
    ruleLocation = std::move(location);
}

std::string commentOnRule(const Rule& rule, std::string_view tag) {
    if (!rule.file()) return "";
    const Result<RuleSpec> builtIn = parseRule(rule.name, {.isBuiltIn = true});
    return builtIn && !builtIn->rule.file() ? fmt::format("{}{}\n", tag, tableComment) : "";
}

Result<int> Pattern::stateOf(int stateInFile) const {
    constexpr int wall = 6;
    if (markedStates == 0) return stateInFile;
    if (stateInFile >= markedStates)
        return badInput("state {} is past this rule's last, {}", stateInFile, markedStates - 1);
    if (stateInFile == wall)
        return badInput(
            "LifeHistory's state 6, as in every History or Super rule, is a wall, which {} does not have; --rule "
            "LifeHistory.rule keeps it",
            rule);
    return stateInFile % 2;
}

}  // namespace ember
