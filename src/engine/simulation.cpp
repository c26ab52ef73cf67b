#include "engine/simulation.h"

#include "core/growth.h"
#include "core/limits.h"
#include "core/stopwatch.h"
#include "engine/tuning_store.h"

namespace ember::engine {

Result<Simulation> Simulation::create(gl::Device& device, const WorldRequest& request,
                                      const WorldSettings& settings) {
    TRY_ASSIGN(const WorldPlan plan, planWorld(request));
    TRY_ASSIGN(sim::World world, sim::World::create(device, plan.spec));
    Simulation simulation(device, std::move(world));
    TRY(simulation.useKernel(settings));
    if (request.pattern) {
        simulation.world_.paint(*request.pattern->cells, plan.patternOffset);
        simulation.watchesEdges_ = plan.patternExpectsRoom;
        simulation.info_ = request.pattern->info;
        simulation.startingBox_ = request.pattern->cells->bounds().moved(plan.patternOffset);
    } else {
        simulation.world_.fillWithSoup(device, settings.seed, settings.density);
    }
    TRY(device.check());
    return simulation;
}

Status Simulation::useKernel(const WorldSettings& settings) {
    if (kernel_ && settings.kernel == kernelKind_ && settings.skipQuiet == skipsQuiet_) return {};
    const sim::Skipping skipping = settings.skipQuiet ? sim::Skipping::OnLargeGrids : sim::Skipping::Never;
    auto kernel =
        sim::makeKernel(*device_, settings.kernel, {.shape = tunedShape(device_->info()), .skipping = skipping});
    TRY(kernel->prepare(world_, 0));
    kernel_ = std::move(kernel);
    kernelKind_ = settings.kernel;
    skipsQuiet_ = settings.skipQuiet;
    return {};
}

Status Simulation::prepare(std::int64_t generations) {
    if (generations > limits::generation - spec().generation) {
        return badInput("{} more generations would pass the last, 2^63 - 1", generations);
    }
    const Stopwatch stopwatch;
    TRY(kernel_->prepare(world_, generations));
    secondsCompiling_ += stopwatch.seconds();
    return {};
}

Status Simulation::advance(std::int64_t generations) {
    TRY(prepare(generations));
    while (generations > 0) {
        TRY_ASSIGN(const std::int64_t run, clearRun(generations));
        TRY(prepare(generations));
        // The views may still be reading the grid that the kernel is about to write.
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        kernel_->advance(world_, run);
        TRY(device_->check());
        cellUpdates_ += static_cast<double>(spec().grid.extent().area()) * static_cast<double>(run);
        clearGenerations_ = std::max<std::int64_t>(clearGenerations_ - run, 0);
        generations -= run;
    }
    return {};
}

Result<std::int64_t> Simulation::clearRun(std::int64_t wanted) {
    const bool grows = spec().edges == Edges::Grow;
    if (!grows && (!watchesEdges_ || mayHaveReachedEdge_)) return wanted;
    if (clearGenerations_ < wanted) {
        const Box cells = census(sim::CensusTaker::Hash::Skip).bounds;
        TRY(device_->check());
        TRY_ASSIGN(clearGenerations_, grows ? growFor(cells, wanted) : marginOf(spec().grid, cells));
        // A pattern that lingers by the edge would make every few generations wait for a census. In the end, "may"
        // will do.
        const bool tiredOfLooking =
            !grows && clearGenerations_ < std::min<std::int64_t>(wanted, 32) && --closeLooksLeft_ < 0;
        if (clearGenerations_ == 0 || tiredOfLooking) {
            mayHaveReachedEdge_ = true;
            return wanted;
        }
    }
    return clearGenerations_ >= wanted ? wanted : sim::roundedToStride(clearGenerations_, stride());
}

Result<std::int64_t> Simulation::growFor(const Box& cells, std::int64_t wanted) {
    WorldSpec grown = spec();
    grown.grid = grownGrid(spec().grid, cells, wanted);
    const auto stopped = [this](std::string_view why) {
        return failure("stopped at generation {}: {}", spec().generation, why);
    };
    if (grown.grid != spec().grid) {
        auto world = world_.copiedInto(*device_, grown);
        if (!world) return stopped(world.error().message);
        if (const Status usable = kernel_->prepare(*world, 0); !usable) return stopped(usable.error().message);
        world_ = *std::move(world);
    }
    const std::int64_t margin = marginOf(spec().grid, cells);
    if (margin > 0) return margin;
    return stopped(fmt::format("the pattern spans {}x{}, and the grid cannot grow past {} a side", cells.width,
                               cells.height, limits::gridSide));
}

Status Simulation::reshape(const Rule& rule, Extent size, Edges edges) {
    // Only a growing grid may lie off centre: no file could say where a bounded one is.
    const bool staysPut = edges == Edges::Grow && size == spec().grid.extent();
    const WorldSpec wanted{staysPut ? spec().grid : Box::centred(size), edges, rule, spec().generation};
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
    clearGenerations_ = 0;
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
