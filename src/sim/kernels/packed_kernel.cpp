#include "sim/kernels/packed_kernel.h"

#include "core/circuits/glsl_emitter.h"
#include "core/circuits/table_emitter.h"

namespace ember::sim {
namespace {

Result<gl::ShaderRecipe> packedRecipeFor(const WorldSpec& spec) {
    const std::string defines = stepDefines(spec.rule, steppedAsTorus(spec));
    if (const SharedRuleFile file = spec.rule.file())
        return gl::ShaderRecipe{"sim/table/sliced.comp", defines + gl::defineUnrolled("EACH_CELL", "c", 9),
                                emitTableFunction(*file)};
    TRY_ASSIGN(const RuleCircuit circuit, compileRule(spec.rule, GateSet::TwoInput));
    return gl::ShaderRecipe{"sim/packed.comp", defines, emitEvolveFunctions(circuit)};
}

}  // namespace

bool PackedKernel::canStep(const RuleFile& rule) {
    constexpr int mostPlanes = 5;
    constexpr std::size_t mostBranches = 200;
    return planesFor(rule.tree.states) <= mostPlanes && rule.diagram.branches() <= mostBranches;
}

Status PackedKernel::prepare(const World& world, std::int64_t /*generations*/) {
    const WorldSpec& spec = world.spec();
    if (rule_ == spec.rule && wraps_ == steppedAsTorus(spec)) return {};
    TRY_ASSIGN(const gl::ShaderRecipe recipe, packedRecipeFor(spec));
    TRY_ASSIGN(program_, device_.compile(recipe));
    rule_ = spec.rule;
    wraps_ = steppedAsTorus(spec);
    // Some drivers only compile on first use, so run it once, on a grid of size zero so that it stores nothing.
    fillSeam(device_, world);
    bindStep(program_, world).set("gridSize", Extent{}).set("firstGroupRow", 0U).dispatch(1);
    publishStores();
    return device_.check();
}

void PackedKernel::advance(World& world, std::int64_t generations) {
    const int intricacy = rule_.file() ? 8 : 1;
    const int costPerCell = 8 * intricacy;  // For the Pacer, against 1 for the tiled kernel.
    // The neighbours and the rule's circuit cost about as much again as moving the word.
    const gl::Cost costPerWord = 2 * PackedGrid::costPerWord * world.current().planes() * intricacy;
    for (std::int64_t step = 0; step < generations; ++step) {
        fillSeam(device_, world);
        bindStep(program_, world).dispatchInBands(world.current().words(), costPerWord);
        finishStep(world, 1);
        pacer_.submitted(world.current().size().area() * costPerCell);
        if (!device_.mayGoOn(world.spec().generation)) break;
    }
    publishStores();
}

}  // namespace ember::sim
