#pragma once

#include "core/rules/rule.h"

namespace ember {

// A rule that only counts its neighbours, as switches.
struct RuleCounts {
    std::array<bool, 9> birth{};
    std::array<bool, 9> survival{};
    int states = 2;
    Neighbours neighbours = Neighbours::Moore;

    // Empty if the rule depends on where the neighbours are.
    static std::optional<RuleCounts> of(const Rule& rule);
    int most() const;
    // As `parseRule` takes it.
    std::string text() const;
};

}  // namespace ember
