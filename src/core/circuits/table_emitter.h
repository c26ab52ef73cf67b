// Turns a rule table's decision diagram into GLSL for shaders/sim/table/sliced.comp.
#pragma once

#include "core/rules/tables/rule_file.h"

namespace ember {

// Defines void evolve(Neighbourhood around, out uint next[PLANES]).
std::string emitTableFunction(const RuleFile& rule);

}  // namespace ember
