#include "core/rules/rule_counts.h"

#include <bit>

namespace ember {

std::optional<RuleCounts> RuleCounts::of(const Rule& rule) {
    if (!rule.isLifeLike()) return std::nullopt;
    RuleCounts counts{.states = rule.states, .neighbours = rule.neighbours};
    const auto switchFor = [&](unsigned cells) -> bool& {
        auto& switches = (cells & centreBit) != 0 ? counts.survival : counts.birth;
        return switches.at(std::popcount(cells & maskOf(rule.neighbours)));
    };
    // Many neighbourhoods write each switch. If they disagree, the second loop finds one that was overwritten.
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) switchFor(cells) = rule.table()[cells];
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
        if (switchFor(cells) != rule.table()[cells]) return std::nullopt;
    }
    return counts;
}

int RuleCounts::most() const {
    return std::popcount(maskOf(neighbours));
}

std::string RuleCounts::text() const {
    const auto digitsOf = [](const std::array<bool, 9>& switches) {
        std::string digits;
        for (std::size_t count = 0; count < switches.size(); ++count) {
            if (switches.at(count)) digits += std::to_string(count);
        }
        return digits;
    };
    const std::string_view lattice = suffixOf(neighbours);
    if (states > 2) return fmt::format("{}/{}/{}{}", digitsOf(survival), digitsOf(birth), states, lattice);
    return fmt::format("B{}/S{}{}", digitsOf(birth), digitsOf(survival), lattice);
}

}  // namespace ember
