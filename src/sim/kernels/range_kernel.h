#pragma once

#include "sim/kernels/kernel.h"
#include "sim/kernels/pacer.h"

namespace ember::sim {

// Larger than Life, by running sums in bit-sliced counters: see shaders/sim/range/counts.glsl. Edges that it cannot
// wrap it takes for dead ones, so a world that has them joined needs a HaloKernel round it.
class RangeKernel final : public Kernel {
public:
    // The height of a strip usually follows from the device and the size of the grid.
    explicit RangeKernel(gl::Device& device, std::optional<int> stripRows = {})
        : device_(device), forcedStripRows_(stripRows) {}

    // Whether it steps this world as a torus.
    static bool wraps(const WorldSpec& spec) { return spec.topology().wraps() && spec.grid.width % wordCells == 0; }

    Status prepare(const World& world, std::int64_t generations) override;
    void advance(World& world, std::int64_t generations) override;

private:
    struct Passes {
        Rule rule;
        bool wraps = false;
        bool scans = false;  // If not, only `step` is needed.
        gl::Program stripSums;
        gl::Program scan;
        gl::Program step;
    };

    Result<Passes> compile(const WorldSpec& spec, bool scans) const;
    void step(const World& world, Passes& passes, int strips);

    gl::Device& device_;
    std::optional<int> forcedStripRows_;
    int stripRows_ = 0;
    std::optional<Passes> passes_;
    std::optional<PackedGrid> stripSums_;
    Pacer pacer_;
};

}  // namespace ember::sim
