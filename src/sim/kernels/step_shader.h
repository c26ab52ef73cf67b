// The C++ side of shaders/sim/step.glsl, which the compute kernels build on.
#pragma once

#include "core/circuits/rule_circuit.h"
#include "sim/world.h"

namespace ember::sim {

// No cell of a growing grid ever touches the edge, so it can use the torus's kernels, which are faster because they
// need not mask off the cells outside.
inline bool steppedAsTorus(const WorldSpec& spec) {
    return spec.edges.kind != Edges::Dead && spec.edges.kind != Edges::Strip;
}

// The definitions that step.glsl needs.
std::string stepDefines(const Rule& rule, bool wraps);

// Everything that a kernel's source code depends on. That leaves out the grid's size, which is a uniform.
struct StepVariant {
    Rule rule;
    bool wraps = false;
    RuleCircuit compiled;

    static Result<StepVariant> of(const WorldSpec& spec, GateSet gateSet);
    bool suits(const WorldSpec& spec) const { return rule == spec.rule && wraps == steppedAsTorus(spec); }
    int gates() const { return static_cast<int>(compiled.circuit.gates.size()); }
    int planes() const { return planesFor(rule.states); }
    std::string defines() const { return stepDefines(rule, wraps); }
};

// Whether the world is a torus whose rows end in the middle of a word.
bool wrapsMidWord(const World& world);

// Call before each step. If the rows wrap in the middle of a word, it copies the wrapped cells to where the kernels
// read them: see shaders/sim/seam.comp.
void fillSeam(gl::Device& device, const World& world);

// Readies `program` to read the world's current generation and write its scratch grid.
gl::Program& bindStep(gl::Program& program, const World& world);

// Call after each step. It makes the stores visible to the next step, and swaps the world's two grids.
void finishStep(World& world, int generations);

}  // namespace ember::sim
