#pragma once

#include "core/rules/tables/rule_lines.h"
#include "core/rules/tables/table_compiler.h"

namespace ember {

// Reads a .rule file's @TABLE, and spells out its bound variables and its symmetries. A table that gives more than
// limits::tableTransitions that way is refused.
Result<TransitionList> readRuleTable(const RuleSection& section);

}  // namespace ember
