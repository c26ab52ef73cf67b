#include "bench/kernel_check.h"

#include "core/reference.h"

namespace ember::bench {

Result<bool> stepsExactly(gl::Device& device, sim::Kernel& kernel, const Rule& rule, Edges edges) {
    constexpr int generations = 140;
    const Box all{0, 0, 300, 170};
    TRY_ASSIGN(sim::World world, sim::World::create(device, {all, edges, rule}));
    world.fillWithSoup(device, 1, 0.4);
    const CellGrid start = world.current().download(all);
    TRY(kernel.prepare(world, generations));
    kernel.advance(world, generations);
    const CellGrid end = world.current().download(all);
    TRY(device.check());
    return start != CellGrid(all.extent(), start.planes()) && end == stepOnCpu(start, rule, edges, 0, generations);
}

}  // namespace ember::bench
