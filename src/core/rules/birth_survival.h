#pragma once

#include "core/rules/rule.h"

namespace ember {

// Reads a rule that lists neighbour counts: B3/S23, S23/B3, b3s23, or 23/3 with survival first.
Result<Rule> parseBirthSurvival(std::string_view text);

}  // namespace ember
