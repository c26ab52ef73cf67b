#include "core/files/rle.h"
#include "core/rules/rule_parser.h"

namespace ember {
namespace {

std::string headerOf(const SavedWorld& world) {
    const auto& [grid, edges, rule, generation] = world.spec;
    std::string header = fmt::format("#CXRLE Pos={},{} Gen={}\n", world.occupied.x, world.occupied.y, generation);
    header += world.info.hashLines() + commentOnRule(rule, "#C ");
    const RuleSpec suffixed{rule, BoundedGrid{grid.extent(), edges}};
    return header +
           fmt::format("x = {}, y = {}, rule = {}\n", world.occupied.width, world.occupied.height, suffixed.text());
}

// With more than two states, A to X are states 1 to 24, pA to pX the next 24, then qA to qX, and so on.
std::string symbolOf(int state, int states) {
    if (states == 2) return state == 0 ? "b" : "o";
    if (state == 0) return ".";
    constexpr int letters = 'X' - 'A' + 1;
    const int prefix = (state - 1) / letters;
    const auto letter = static_cast<char>('A' + (state - 1) % letters);
    if (prefix == 0) return {letter};
    return {static_cast<char>('p' + prefix - 1), letter};
}

}  // namespace

Status writeRle(const SavedWorld& world, const ByteSink& sink) {
    return writeRleInLinesOf(usualRleLine, world, sink);
}

Status writeRleInLinesOf(std::size_t longestLine, const SavedWorld& world, const ByteSink& sink) {
    std::string text = headerOf(world);
    std::size_t lineLength = 0;
    const auto addToken = [&](std::int64_t count, std::string_view symbol) {
        if (count == 0) return;
        const std::string digits = count > 1 ? std::to_string(count) : "";
        if (lineLength + digits.size() + symbol.size() > longestLine) {
            text += '\n';
            lineLength = 0;
        }
        text.append(digits).append(symbol);
        lineLength += digits.size() + symbol.size();
    };

    Point cursor;
    TRY(writeRuns(world, text, sink, [&](Point start, int length, int state) {
        addToken(start.y - cursor.y, "$");
        addToken(start.x - (start.y == cursor.y ? cursor.x : 0), symbolOf(0, world.spec.rule.states));
        addToken(length, symbolOf(state, world.spec.rule.states));
        cursor = {start.x + length, start.y};
    }));
    addToken(1, "!");
    return sink(text + '\n');
}

}  // namespace ember
