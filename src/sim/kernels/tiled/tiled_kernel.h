#pragma once

#include <future>

#include "sim/kernels/kernel.h"
#include "sim/kernels/tiled/tile_program.h"

namespace ember::sim {

// Many generations per dispatch, by temporal blocking: see shaders/sim/tiled_block.comp and tiled_strips.comp.
// Like a JIT compiler, it has tiers of programs. The highest is the fastest but is slow to compile. The lower ones
// serve short jobs and the generations that are left over. If the device can compile in the background, the lowest
// tier does all the stepping until the others are ready.
class TiledKernel final : public Kernel {
public:
    TiledKernel(gl::Device& device, const KernelOptions& options);

    Status prepare(const World& world, std::int64_t generations) override;
    void advance(World& world, std::int64_t generations) override;
    void leap(World& world, std::int64_t generations) override;
    std::optional<TileShape> shapeInUse() const override;
    int stride() const override;

    // Empty unless the last advance tracked activity.
    const std::optional<ActivityMap>& activity() const { return activity_; }

private:
    struct Tier {
        TileShape shape;
        // From a job of so many cell updates on, the shape saves more time than it takes to compile.
        double breakEven = 0;
    };

    // All that has been compiled for one rule, one kind of edge, and tracking or none.
    struct Programs {
        StepVariant variant;
        bool tracks = false;
        std::vector<TileProgram> compiled;
        std::future<Result<TileProgram>> compiling;

        bool has(const TileShape& shape) const;
        // Moves the result of `compiling`, if it is ready, to `compiled`.
        Status takeFinishedCompile();
    };

    bool shouldTrack(const World& world) const;
    // The lowest tier comes first.
    std::vector<Tier> tiersFor(const Programs& programs, Extent grid) const;
    bool worthCompiling(const Tier& tier, const World& world, std::int64_t generations) const;
    Status compile(Programs& programs, const std::vector<Tier>& tiers, const World& world,
                   std::int64_t generations) const;
    // Takes one step with the highest tier that can, and returns its generations.
    int stepUpTo(World& world, std::int64_t wanted);

    gl::Device& device_;
    KernelOptions options_;
    Hardware hardware_;
    Programs programs_;
    std::vector<Tier> tiers_;
    std::optional<ActivityMap> activity_;
    Pacer pacer_;
};

}  // namespace ember::sim
