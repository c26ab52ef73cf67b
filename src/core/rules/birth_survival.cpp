#include "core/rules/birth_survival.h"

#include <bit>

#include "core/text.h"

namespace ember {
namespace {

struct Sides {
    std::string_view birth;
    std::string_view survival;
};

// A side without its letter is whichever the other is not. With no letters at all, survival comes first.
Result<Sides> splitSides(std::string_view text) {
    const auto slash = text.find('/');
    const auto end = slash != std::string_view::npos ? slash : std::min(text.find_first_of("bs", 1), text.size());
    std::string_view first = text.substr(0, end);
    std::string_view second = text.substr(slash != std::string_view::npos ? end + 1 : end);
    const bool birthFirst = first.starts_with('b') || second.starts_with('s');
    const bool lettered = consumePrefix(first, birthFirst ? "b" : "s");
    if (!consumePrefix(second, birthFirst ? "s" : "b") && !lettered && slash == std::string_view::npos) {
        return badInput("write a rule as B3/S23 or 23/3");
    }
    return birthFirst ? Sides{first, second} : Sides{second, first};
}

Result<std::bitset<9>> parseCounts(std::string_view side) {
    std::bitset<9> counts;
    for (const char c : side) {
        if (c < '0' || c > '8') return badInput("{} is no neighbour count (0 to 8)", quote({&c, 1}));
        counts.set(c - '0');
    }
    return counts;
}

std::string digitsOf(std::bitset<9> counts) {
    std::string digits;
    for (int count = 0; count <= 8; ++count) {
        if (counts[count]) digits += std::to_string(count);
    }
    return digits;
}

}  // namespace

Result<Rule> parseBirthSurvival(std::string_view text) {
    const std::string lower = lowerCase(text);
    TRY_ASSIGN(const Sides sides, splitSides(lower));
    TRY_ASSIGN(const auto birth, parseCounts(sides.birth));
    TRY_ASSIGN(const auto survival, parseCounts(sides.survival));
    Rule rule{fmt::format("B{}/S{}", digitsOf(birth), digitsOf(survival))};
    for (unsigned i = 0; i < neighbourhoods; ++i) {
        rule.table[i] = ((i & centreBit) != 0 ? survival : birth)[std::popcount(i & ~centreBit)];
    }
    return rule;
}

}  // namespace ember
