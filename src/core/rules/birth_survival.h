#pragma once

#include "core/rules/rule.h"

namespace ember {

// Reads a rule that lists neighbour counts: B3/S23, 23/3, B2/S34H, Hensel's B2-a/S12, or Generations' 345/2/4.
Result<Rule> parseBirthSurvival(std::string_view text);

// The number of states, as it ends a Generations rule.
Result<int> parseStates(std::string_view text);

}  // namespace ember
