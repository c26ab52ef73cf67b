#include "core/rules/map_rule.h"

#include <vector>

#include "core/rules/birth_survival.h"

namespace ember {
namespace {

constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// The neighbourhood's bits that make up a table index, highest first.
std::vector<int> indexBits(Neighbours neighbours, bool generations) {
    if (neighbours == Neighbours::Moore) return {8, 7, 6, 5, 4, 3, 2, 1, 0};
    if (neighbours == Neighbours::VonNeumann) return {7, 5, 4, 3, 1};
    // Golly's algorithms disagree here, and each is followed.
    return generations ? std::vector{8, 7, 5, 4, 3, 1, 0} : std::vector{1, 0, 5, 4, 3, 8, 7};
}

std::string_view withoutPadding(std::string_view text) {
    return text.ends_with("==") ? text.substr(0, text.size() - 2) : text;
}

bool isTableLength(std::size_t length) {
    return length == 86 || length == 22 || length == 6;
}

}  // namespace

Result<Rule> parseMapRule(std::string_view text) {
    Rule rule;
    // Base64 has slashes of its own, so only the length tells whether the last one starts the states.
    const std::size_t slash = text.rfind('/');
    const bool generations = !isTableLength(withoutPadding(text).size()) && slash != std::string_view::npos;
    const std::string_view digits = withoutPadding(generations ? text.substr(0, slash) : text);
    if (!isTableLength(digits.size()) || digits.find_first_not_of(base64) != std::string_view::npos) {
        return badInput("a MAP rule has 86, 22 or 6 characters of base64");
    }
    rule.name = fmt::format("MAP{}", digits);
    if (generations) {
        TRY_ASSIGN(rule.states, parseStates(text.substr(slash + 1)));
        rule.name += fmt::format("/{}", rule.states);
    }
    rule.neighbours = digits.size() == 86   ? Neighbours::Moore
                      : digits.size() == 22 ? Neighbours::Hexagonal
                                            : Neighbours::VonNeumann;
    const std::vector<int> bits = indexBits(rule.neighbours, generations);
    for (unsigned i = 0; i < neighbourhoods; ++i) {
        unsigned index = 0;
        for (const int bit : bits) index = index << 1 | (i >> bit & 1);
        rule.table[i] = (base64.find(digits[index / 6]) >> (5 - index % 6) & 1) != 0;
    }
    return rule;
}

}  // namespace ember
