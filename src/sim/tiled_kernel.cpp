#include "sim/tiled_kernel.h"

#include <algorithm>

namespace ember::sim {

TiledKernel::TiledKernel(gl::Device& device, const std::optional<TileShape>& shape)
    : device_(device), givenShape_(shape) {}

std::vector<TileShape> TiledKernel::shapesWorthCompiling(const World& world, std::int64_t generations) const {
    using enum TileShape::Form;
    const TileShape deepest = givenShape_.value_or(TileShape::defaultFor(device_.info()));
    if (deepest.form == Block) return {deepest};

    // Each threshold is the job, in cell updates, whose saving on llvmpipe pays for compiling the shape.
    const double updates = static_cast<double>(world.current().size().area()) * static_cast<double>(generations);
    std::vector<TileShape> shapes{{Strip, 1, 2, 1}};
    if (updates > 1e9 && generations > 4) shapes.push_back({Strip, 1, 4, 4});
    if (givenShape_ || (updates > 3e10 && generations > deepest.generations)) shapes.push_back(deepest);
    return shapes;
}

Status TiledKernel::prepare(const World& world, std::int64_t generations) {
    if (givenShape_) TRY(givenShape_->check(device_.info()));
    if (!variant_.suits(world.spec())) {
        TRY_ASSIGN(variant_, StepVariant::of(world.spec()));
        ladder_.clear();
    }
    for (const TileShape& wanted : shapesWorthCompiling(world, generations)) {
        const TileShape shape = wanted.scaledFor(variant_.gates(), world.current().planes());
        if (std::ranges::find(ladder_, shape, &TileProgram::shape) != ladder_.end()) continue;
        TRY_ASSIGN(TileProgram program, TileProgram::create(device_, variant_, shape, world));
        const auto shallower = std::ranges::find_if(
            ladder_, [&](const TileProgram& rung) { return rung.shape().generations <= shape.generations; });
        ladder_.insert(shallower, std::move(program));
    }
    return {};
}

void TiledKernel::advance(World& world, std::int64_t generations) {
    if (generations == 0) return;
    // The last generation is stepped alone, which leaves the one before it in the other grid.
    for (std::int64_t remaining : {generations - 1, std::int64_t{1}}) {
        for (TileProgram& rung : ladder_) {
            while (const int steps = rung.generationsFor(remaining)) {
                rung.step(device_, world, steps, pacer_);
                remaining -= steps;
            }
        }
    }
    publishStores();
}

}  // namespace ember::sim
