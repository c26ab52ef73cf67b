#include "engine/simulation.h"

#include "core/limits.h"

namespace ember::engine {

Simulation::Simulation(gl::Device& device, sim::World world, sim::KernelKind kind)
    : device_(&device), world_(std::move(world)), kernelKind_(kind), kernel_(sim::makeKernel(device, kind)) {}

Result<Simulation> Simulation::create(gl::Device& device, const WorldRequest& request,
                                      const WorldSettings& settings) {
    TRY_ASSIGN(const WorldPlan plan, planWorld(request));
    TRY_ASSIGN(sim::World world, sim::World::create(device, plan.spec));
    Simulation simulation(device, std::move(world), settings.kernel);
    TRY(simulation.prepare(0));
    if (request.pattern) {
        simulation.world_.paint(*request.pattern->cells, plan.patternOffset);
        simulation.info_ = request.pattern->info;
        simulation.startingBox_ = request.pattern->cells->bounds().moved(plan.patternOffset);
    } else {
        simulation.world_.fillWithSoup(device, settings.seed, settings.density);
    }
    TRY(device.check());
    return simulation;
}

Status Simulation::useKernel(sim::KernelKind kind) {
    if (kind == kernelKind_) return {};
    auto kernel = sim::makeKernel(*device_, kind);
    TRY(kernel->prepare(world_, 0));
    kernel_ = std::move(kernel);
    kernelKind_ = kind;
    return {};
}

Status Simulation::prepare(std::int64_t generations) {
    if (generations > limits::generation - spec().generation) {
        return badInput("{} more generations would pass the last, 2^63 - 1", generations);
    }
    return kernel_->prepare(world_, generations);
}

Status Simulation::advance(std::int64_t generations) {
    TRY(prepare(generations));
    kernel_->advance(world_, generations);
    return device_->check();
}

Status Simulation::reshape(const Rule& rule, Extent size, Edges edges) {
    const WorldSpec wanted{Box::centred(size), edges, rule, spec().generation};
    if (!wanted.grid.contains(spec().grid)) {
        const Box cells = census(sim::CensusTaker::Hash::Skip).bounds;
        if (!wanted.grid.contains(cells)) {
            return badInput("the cells span {}x{}, and some would fall off a {}x{} grid", cells.width, cells.height,
                            size.width, size.height);
        }
    }
    TRY_ASSIGN(sim::World world, world_.copiedInto(*device_, wanted));
    TRY(kernel_->prepare(world, 0));
    world_ = std::move(world);
    return {};
}

sim::Census Simulation::census(sim::CensusTaker::Hash hash) const {
    return sim::takeCensus(*device_, world_, hash);
}

SavedWorld Simulation::forSaving() const {
    const auto readerOf = [this](const sim::PackedGrid& grid) {
        return [this, &grid](const Box& region) -> Result<CellBand> {
            const Point origin = spec().grid.corner();
            const Box aligned = grid.wordAligned(region.moved(Point{} - origin));
            CellBand band{grid.download(aligned), aligned.corner() + origin};
            TRY(device_->check());
            return band;
        };
    };
    return {spec(), info_, census(sim::CensusTaker::Hash::Skip).bounds, readerOf(world_.current()),
            readerOf(world_.previous())};
}

}  // namespace ember::engine
