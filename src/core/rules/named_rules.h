#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace ember {

struct NamedRule {
    std::string_view name;
    std::string_view rule;
    double density;  // The share of live cells in a soup that shows the rule's typical behaviour.
    std::string_view character;
};

std::span<const NamedRule> namedRules();

// Letter case, blanks, hyphens and apostrophes do not count: "Brian's Brain" and Golly's "BriansBrain" find
// brians-brain.
const NamedRule* findNamedRule(std::string_view name);

// For a rule such as W30 or Langton's ant, which makes only noise of any but a very sparse soup. `rule` is in
// Golly's spelling.
std::optional<double> densityNeededBy(std::string_view rule);

}  // namespace ember
