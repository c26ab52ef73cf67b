#include "sim/kernels/step_shader.h"

namespace ember::sim {

Result<StepVariant> StepVariant::of(const WorldSpec& spec, GateSet gateSet) {
    TRY_ASSIGN(const RuleCircuit compiled, compileRule(spec.rule, gateSet));
    return StepVariant{spec.rule, steppedAsTorus(spec), compiled};
}

std::string stepDefines(const Rule& rule, bool wraps) {
    const int planes = planesFor(rule.states);
    return gl::define("WRAPS", wraps ? 1 : 0) + gl::define("STROBES", rule.strobes() ? 1 : 0) +
           gl::define("PLANES", planes) + gl::defineUnrolled("EACH_PLANE", "p", planes) +
           gl::defineUnrolled("EACH_QUARTER", "q", 4);
}

bool wrapsMidWord(const World& world) {
    return steppedAsTorus(world.spec()) && world.spec().grid.width % wordCells != 0;
}

void fillSeam(gl::Device& device, const World& world) {
    if (!wrapsMidWord(world)) return;
    const PackedGrid& source = world.current();
    const int width = source.size().width;
    const int padded = source.words().width * wordCells;
    source.describeTo(device.program({"sim/seam.comp"}))
        .set("starts", glm::ivec3(padded - wordCells, padded % width, floorMod(-wordCells, width)))
        .image("cells", source.texture(), GL_READ_WRITE)
        .dispatchOver({source.size().height, source.planes()});
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

gl::Program& bindStep(gl::Program& program, const World& world) {
    const PackedGrid& source = world.current();
    const int words = source.words().width;
    const glm::ivec2 sideColumns = wrapsMidWord(world) ? glm::ivec2(words) : glm::ivec2(words - 1, 0);
    return source.describeTo(program)
        .image("source", source.texture(), GL_READ_ONLY)
        .image("target", world.scratch().texture(), GL_READ_WRITE)
        .set("sideColumns", sideColumns)
        .set("startsOdd", world.spec().generation % 2 == 1);
}

void finishStep(World& world, int generations) {
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    world.flip(generations);
}

}  // namespace ember::sim
