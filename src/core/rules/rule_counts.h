#pragma once

#include "core/rules/rule.h"

namespace ember {

// An outer totalistic rule: for each number of live neighbours, whether a cell is born and whether it survives.
struct RuleCounts {
    std::array<bool, 9> birth{};
    std::array<bool, 9> survival{};
    int states = 2;
    Neighbours neighbours = Neighbours::Moore;

    // Empty if the rule depends on where the neighbours are, or is not Life-like.
    static std::optional<RuleCounts> of(const Rule& rule);
    // The most neighbours that a cell can have.
    int most() const;
    // The rule in a notation that `parseRule` reads.
    std::string text() const;
};

}  // namespace ember
