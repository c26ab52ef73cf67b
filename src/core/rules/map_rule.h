#pragma once

#include "core/rules/rule.h"

namespace ember {

// Reads what follows "MAP": a rule's whole table in base64, and perhaps "/states".
Result<Rule> parseMapRule(std::string_view text);

}  // namespace ember
