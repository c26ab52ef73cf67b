#pragma once

#include "core/rules/rule.h"
#include "core/rules/tables/rule_finder.h"
#include "core/topology/edges.h"

namespace ember {

struct RuleSpec {
    Rule rule;
    std::optional<BoundedGrid> grid;

    // The rule with its suffix.
    std::string text() const;
};

// Golly's suffixes History and Super give a rule of two states more, which only mark cells: odd states are alive,
// and even ones dead.
struct MarkedRule {
    std::string plain;  // The rule without that suffix. A grid's suffix stays.
    int states = 0;     // With the marks, or 0 if there is no such suffix.
};
MarkedRule withoutMarks(std::string_view text);

// Takes every supported notation, the built-in names, and the names of .rule files. Other families of rule are
// refused by name.
Result<RuleSpec> parseRule(std::string_view text, const RuleContext& context = {});

}  // namespace ember
