#pragma once

#include "sim/kernels/kernel.h"

namespace ember::sim {

// Gives another kernel any joined edges, at no cost to that kernel's loop. The grid is copied into a larger one,
// with a halo of ghost cells that shows what lies beyond each edge. That copy is stepped for as many generations as
// the halo is deep, and its middle is copied back. See shaders/sim/edges/halo.comp.
class HaloKernel final : public Kernel {
public:
    HaloKernel(gl::Device& device, std::unique_ptr<Kernel> inner) : device_(device), inner_(std::move(inner)) {}

    // Whether some size of grid needs it, under this rule and these edges. It does no harm to the other sizes.
    static bool isNeededFor(const WorldSpec& spec);

    Status prepare(const World& world, std::int64_t generations) override;
    void advance(World& world, std::int64_t generations) override;
    std::optional<TileShape> shapeInUse() const override { return inner_->shapeInUse(); }
    int stride() const override { return inner_->stride(); }

private:
    void fillPadded(const World& world);

    gl::Device& device_;
    std::unique_ptr<Kernel> inner_;
    std::optional<World> padded_;  // Empty if the inner kernel can step the world as it is.
};

}  // namespace ember::sim
