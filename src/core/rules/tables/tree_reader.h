#pragma once

#include "core/rules/tables/rule_lines.h"
#include "core/rules/tables/rule_tree.h"

namespace ember {

// Reads a .rule file's @TREE: three sizes, and then a line for each node with its level and its children.
Result<RuleTree> readRuleTree(const RuleSection& section);

}  // namespace ember
