#include "core/rules/birth_survival.h"

#include <algorithm>
#include <bit>

#include "core/limits.h"
#include "core/rules/hensel.h"
#include "core/text.h"

namespace ember {
namespace {

constexpr auto absent = std::string_view::npos;

// For each count, one bit per Hensel class.
using Conditions = std::array<unsigned, 9>;

unsigned allClasses(int count) {
    return (1U << std::max<std::size_t>(henselLetters(count).size(), 1)) - 1;
}

// The classes of four neighbours use every letter that there is.
bool hasHenselLetters(std::string_view text) {
    return text.find_first_of(henselLetters(4)) != absent;
}

// Reads the V or H that ends a rule or one of its parts, and removes it from the text.
Neighbours takeNeighbours(std::string& text) {
    const std::size_t at = text.find_last_of("vh");
    if (at == absent || (at + 1 < text.size() && text[at + 1] != '/')) return Neighbours::Moore;
    const Neighbours neighbours = text[at] == 'v' ? Neighbours::VonNeumann : Neighbours::Hexagonal;
    text.erase(at, 1);
    return neighbours;
}

// Reads the number of states and removes it from the text. It follows a second slash, or a 'g' anywhere, as in
// Catagolue's g4b2s345.
Result<int> takeStates(std::string& text) {
    const bool hasTwoSlashes = text.find('/') != text.rfind('/');
    std::size_t start = hasTwoSlashes ? text.rfind('/') : text.find('g');
    if (start == absent) return 2;
    const std::size_t end = start == 0 ? std::min(text.find_first_of("bs"), text.size()) : text.size();
    TRY_ASSIGN(const int states, parseStates(std::string_view(text).substr(start + 1, end - start - 1)));
    if (start > 0 && text[start - 1] == '/' && text[start] == 'g') --start;
    text.erase(start, end - start);
    return states;
}

struct Sides {
    std::string_view birth;
    std::string_view survival;
};

// Splits a rule into its birth and survival counts. If only one side has its letter, B or S, that settles both.
// With no letters at all, survival comes first.
Result<Sides> splitSides(std::string_view text) {
    const auto slash = text.find_first_of(hasHenselLetters(text) ? "/_" : "/");
    const auto end = slash != absent ? slash : std::min(text.find_first_of("bs", 1), text.size());
    std::string_view first = text.substr(0, end);
    std::string_view second = text.substr(slash != absent ? end + 1 : end);
    const bool birthFirst = first.starts_with('b') || second.starts_with('s');
    const bool firstHasLetter = consumePrefix(first, birthFirst ? "b" : "s");
    const bool secondHasLetter = consumePrefix(second, birthFirst ? "s" : "b");
    if (!firstHasLetter && !secondHasLetter && slash == absent) {
        return badInput("write a rule as B3/S23 or 23/3");
    }
    return birthFirst ? Sides{first, second} : Sides{second, first};
}

Result<Conditions> parseConditions(std::string_view side, int mostNeighbours) {
    Conditions conditions{};
    while (!side.empty()) {
        const int count = side[0] - '0';
        if (count < 0 || count > mostNeighbours) {
            return badInput("{} is no neighbour count (0 to {})", quote(side.substr(0, 1)), mostNeighbours);
        }
        side.remove_prefix(1);
        const bool negated = consumePrefix(side, "-");
        unsigned listed = 0;
        for (; hasHenselLetters(side.substr(0, 1)); side.remove_prefix(1)) {
            const std::size_t index = henselLetters(count).find(side[0]);
            if (mostNeighbours < 8) return badInput("Hensel letters go with neither V nor H");
            if (index == absent) return badInput("Hensel notation has no class {}{}", count, side[0]);
            listed |= 1U << index;
        }
        // "2ak" means those two classes, "2-ak" all the others, and a bare "2" all of them.
        const bool meansTheOthers = negated || listed == 0;
        conditions.at(count) |= meansTheOthers ? allClasses(count) & ~listed : listed;
    }
    return conditions;
}

std::string textOf(const Conditions& conditions) {
    std::string text;
    for (int count = 0; count <= 8; ++count) {
        if (conditions.at(count) == 0) continue;
        std::string kept;
        std::string dropped = "-";
        for (std::size_t i = 0; i < henselLetters(count).size(); ++i) {
            const char letter = henselLetters(count)[i];
            if ((conditions.at(count) >> i & 1) != 0) {
                kept += letter;
            } else {
                dropped += letter;
            }
        }
        text += std::to_string(count);
        if (dropped != "-") text += dropped.size() < kept.size() ? dropped : kept;
    }
    return text;
}

}  // namespace

Result<int> parseStates(std::string_view text) {
    if (!consumePrefix(text, "c")) consumePrefix(text, "g");
    const int states = parseNumber<int>(text).value_or(0);
    if (states < 2 || states > limits::states)
        return badInput("a Generations rule has 2 to {} states", limits::states);
    return states;
}

Result<Rule> parseBirthSurvival(std::string_view text) {
    std::string rest = lowerCase(text);
    Rule rule{.neighbours = takeNeighbours(rest)};
    const unsigned mask = maskOf(rule.neighbours);
    TRY_ASSIGN(rule.states, takeStates(rest));
    TRY_ASSIGN(const Sides sides, splitSides(rest));
    TRY_ASSIGN(const Conditions birth, parseConditions(sides.birth, std::popcount(mask)));
    TRY_ASSIGN(const Conditions survival, parseConditions(sides.survival, std::popcount(mask)));
    for (unsigned i = 0; i < neighbourhoods; ++i) {
        const Conditions& conditions = (i & centreBit) != 0 ? survival : birth;
        rule.table()[i] = (conditions.at(std::popcount(i & mask)) >> henselClass(i & mask) & 1) != 0;
    }
    rule.name = rule.states == 2 ? fmt::format("B{}/S{}", textOf(birth), textOf(survival))
                                 : fmt::format("{}/{}/{}", textOf(survival), textOf(birth), rule.states);
    rule.name += suffixOf(rule.neighbours);
    return rule;
}

}  // namespace ember
