// Turns a rule's circuit into GLSL for the compute kernels.
#pragma once

#include "core/rules/rule_circuit.h"

namespace ember {

// For packed.comp and tiled_block.comp. Defines `evolveUpper` and `evolveLower`, one for each row of a pair:
//     void evolveUpper(Triple above, Triple row, Triple below, inout uint cells[PLANES])
std::string emitEvolveFunctions(const RuleCircuit& rule);

struct StripPipeline {
    int words = 0;
    int rows = 0;
    int generations = 0;
    bool confined = false;  // Whether the grid has dead edges.
    bool marksChanges = false;
};

// For tiled_strip.comp, which describes it. Defines `void runPipeline(int top)` as straight-line code on scalars:
// the same pipeline written with arrays and macros takes Mesa five times as long to compile.
std::string emitStripPipeline(const RuleCircuit& rule, const StripPipeline& pipeline);

}  // namespace ember
