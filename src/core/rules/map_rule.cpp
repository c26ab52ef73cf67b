#include "core/rules/map_rule.h"

#include <vector>

#include "core/rules/birth_survival.h"

namespace ember {
namespace {

constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr int bitsPerDigit = 6;

// The bits of a neighbourhood that make up an index into a MAP rule's table, highest first.
std::vector<int> indexBits(Neighbours neighbours, bool generations) {
    if (neighbours == Neighbours::Moore) return {8, 7, 6, 5, 4, 3, 2, 1, 0};
    if (neighbours == Neighbours::VonNeumann) return {7, 5, 4, 3, 1};
    // Golly orders the hexagonal neighbours in one way for Generations rules and in another for the rest.
    return generations ? std::vector{8, 7, 5, 4, 3, 1, 0} : std::vector{1, 0, 5, 4, 3, 8, 7};
}

std::string_view withoutPadding(std::string_view text) {
    return text.ends_with("==") ? text.substr(0, text.size() - 2) : text;
}

// The table has a bit for each arrangement of 9, 7 or 5 cells, so its number of digits tells the neighbourhood.
std::optional<Neighbours> neighboursOfTable(std::string_view digits) {
    switch (digits.size()) {
        case ceilDiv(1 << 9, bitsPerDigit): return Neighbours::Moore;
        case ceilDiv(1 << 7, bitsPerDigit): return Neighbours::Hexagonal;
        case ceilDiv(1 << 5, bitsPerDigit): return Neighbours::VonNeumann;
        default: return std::nullopt;
    }
}

}  // namespace

Result<Rule> parseMapRule(std::string_view text) {
    Rule rule;
    // Base64 has slashes of its own, so only the length tells whether the last one starts the states.
    const std::size_t slash = text.rfind('/');
    const bool generations = !neighboursOfTable(withoutPadding(text)) && slash != std::string_view::npos;
    const std::string_view digits = withoutPadding(generations ? text.substr(0, slash) : text);
    const std::optional<Neighbours> neighbours = neighboursOfTable(digits);
    if (!neighbours || digits.find_first_not_of(base64) != std::string_view::npos) {
        return badInput("a MAP rule has 86, 22 or 6 characters of base64");
    }
    rule.name = fmt::format("MAP{}", digits);
    if (generations) {
        TRY_ASSIGN(rule.states, parseStates(text.substr(slash + 1)));
        rule.name += fmt::format("/{}", rule.states);
    }
    rule.neighbours = *neighbours;
    const std::vector<int> bits = indexBits(rule.neighbours, generations);
    for (unsigned i = 0; i < neighbourhoods; ++i) {
        unsigned index = 0;
        for (const int bit : bits) index = index << 1 | (i >> bit & 1);
        // Each digit holds six entries, the first in its highest bit.
        const std::size_t entries = base64.find(digits[index / bitsPerDigit]);
        rule.table()[i] = (entries >> (bitsPerDigit - 1 - index % bitsPerDigit) & 1) != 0;
    }
    return rule;
}

}  // namespace ember
