#pragma once

#include "ui/actions.h"
#include "ui/widgets.h"

namespace ember::ui {

// The rule as text, checked as it is typed.
void showRuleField(Actions& actions, CommandField& field);
// The rule as switches, the named rules, and the surprise.
void showRuleEditor(Actions& actions);

}  // namespace ember::ui
