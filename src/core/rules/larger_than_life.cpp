#include "core/rules/larger_than_life.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/limits.h"
#include "core/rules/rule.h"
#include "core/text.h"

namespace ember {
namespace {

using CountList = std::vector<LargerThanLife::Counts>;
// The values after each letter. Only S and B may have more than one.
using RangeFields = std::map<char, std::vector<std::string>>;

constexpr std::string_view shapeLetters = "MNC";  // In the order of LargerThanLife::Shape.

Error misspeltRangeRule() {
    return badInput("a Larger than Life rule reads like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,11,B7-8,NM");
}

Result<RangeFields> rangeFieldsOf(std::string_view text) {
    std::string lower = lowerCase(text);
    std::erase_if(lower, isBlank);
    const std::vector<std::string_view> parts = split(lower, ',');
    if (isDigit(lower[0])) {
        // Evans gives the range, the least and most for birth, and the same for survival.
        if (parts.size() != 5) return badInput("Evans's notation has five numbers, as in 5,34,45,34,58");
        return rangeFieldsOf(fmt::format("r{},m1,b{}-{},s{}-{}", parts[0], parts[1], parts[2], parts[3], parts[4]));
    }
    RangeFields fields;
    char letter = 0;
    for (std::string_view part : parts) {
        if (part.empty()) return misspeltRangeRule();
        if (!isDigit(part[0])) {
            letter = part[0];
            part.remove_prefix(1);
            if (std::string_view("rcmsbn").find(letter) == std::string_view::npos) return misspeltRangeRule();
            if (!fields.try_emplace(letter).second) return misspeltRangeRule();
        } else if (letter != 's' && letter != 'b') {
            return misspeltRangeRule();
        }
        fields[letter].emplace_back(part);
    }
    if (!fields.contains('s') || !fields.contains('b')) return misspeltRangeRule();
    return fields;
}

// Each item is "7", "6-9" or "6..9". The result is sorted, and items that touch are joined.
Result<CountList> parseCountList(const std::vector<std::string>& items, int largest) {
    CountList list;
    for (const std::string_view item : items) {
        if (item.empty() && items.size() == 1) break;
        const std::size_t gap = std::min(item.find_first_of(".-"), item.size());
        std::string_view end = item.substr(gap);
        const bool isSpan = consumePrefix(end, "..") || consumePrefix(end, "-");
        TRY_ASSIGN(const int least, numberBetween("a count", item.substr(0, gap), 0, largest));
        TRY_ASSIGN(const int most, numberBetween("a count", isSpan ? end : item, least, largest));
        list.push_back({least, most});
    }
    std::ranges::sort(list, {}, &LargerThanLife::Counts::least);
    CountList joined;
    for (const LargerThanLife::Counts& counts : list) {
        if (joined.empty() || counts.least > joined.back().most + 1) joined.push_back(counts);
        joined.back().most = std::max(joined.back().most, counts.most);
    }
    return joined;
}

// Counts that would fall below 0 are dropped.
CountList raisedBy(const CountList& list, int amount) {
    CountList raised;
    for (const auto& [least, most] : list) {
        if (most + amount >= 0) raised.push_back({std::max(least + amount, 0), most + amount});
    }
    return raised;
}

std::string textOfCountList(const CountList& list) {
    std::string text;
    for (const auto& [least, most] : list) {
        text += fmt::format("{}{}", text.empty() ? "" : ",", least);
        if (most > least) text += fmt::format("-{}", most);
    }
    return text;
}

// Golly 3.3 reads only the notation with one span each for survival and birth, so that is used where it will do.
std::string nameOfRangeRule(const LargerThanLife& rule, int states, int middle) {
    const char shape = shapeLetters[static_cast<std::size_t>(rule.shape)];
    if (rule.survival.size() == 1 && rule.birth.size() == 1) {
        const LargerThanLife::Counts survival = raisedBy(rule.survival, middle - 1).front();
        return fmt::format("R{},C{},M{},S{}..{},B{}..{},N{}", rule.range, states == 2 ? 0 : states, middle,
                           survival.least, survival.most, rule.birth[0].least, rule.birth[0].most, shape);
    }
    return fmt::format("R{},C{},S{},B{},N{}", rule.range, states, textOfCountList(raisedBy(rule.survival, -1)),
                       textOfCountList(rule.birth), shape);
}

}  // namespace

int LargerThanLife::reachAt(int columns) const {
    if (shape == Shape::Square) return range;
    if (shape == Shape::Diamond) return range - std::abs(columns);
    // The cells whose distance is less than range + 1/2.
    return static_cast<int>(std::sqrt(range * range + range - columns * columns));
}

int LargerThanLife::cells() const {
    int count = 0;
    for (int column = -range; column <= range; ++column) count += 2 * reachAt(column) + 1;
    return count;
}

bool looksLikeLargerThanLife(std::string_view text) {
    if (text.find(',') == std::string_view::npos) return false;
    consumePrefix(text, "r");
    return isDigit(text[0]);
}

Result<Rule> parseLargerThanLife(std::string_view text) {
    TRY_ASSIGN(RangeFields fields, rangeFieldsOf(text));
    const auto field = [&fields](char letter, const char* usual) {
        return fields.contains(letter) ? fields[letter].front() : usual;
    };
    LargerThanLife larger;
    TRY_ASSIGN(larger.range, numberBetween("the range", field('r', ""), 1, limits::range));
    TRY_ASSIGN(const int states, numberBetween("the number of states", field('c', "2"), 0, limits::states));
    TRY_ASSIGN(const int middle, numberBetween("M, which counts the middle cell,", field('m', "0"), 0, 1));
    const std::string shape = field('n', "m");
    const std::size_t shapeIndex = shape.size() == 1 ? lowerCase(shapeLetters).find(shape) : std::string::npos;
    if (shapeIndex == std::string::npos)
        return badInput("only the neighbourhoods NM (Moore), NN (von Neumann) and NC (circular) are supported");
    larger.shape = static_cast<LargerThanLife::Shape>(shapeIndex);
    TRY_ASSIGN(larger.birth, parseCountList(fields['b'], larger.cells()));
    TRY_ASSIGN(const CountList survival, parseCountList(fields['s'], larger.cells() - 1 + middle));
    larger.survival = raisedBy(survival, 1 - middle);
    return Rule{.name = nameOfRangeRule(larger, std::max(states, 2), middle),
                .transition = larger,
                .states = std::max(states, 2)};
}

}  // namespace ember
