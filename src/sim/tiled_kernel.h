#pragma once

#include <future>

#include "sim/kernel.h"
#include "sim/tile_program.h"

namespace ember::sim {

// Many generations per dispatch. It keeps a ladder of programs from deep to shallow: the deep ones are fast but
// slow to compile, and the shallow ones serve short jobs and the generations that are left over. If the device can
// compile in the background, the shallowest steps alone until the others arrive.
class TiledKernel final : public Kernel {
public:
    TiledKernel(gl::Device& device, const KernelOptions& options);

    Status prepare(const World& world, std::int64_t generations) override;
    void advance(World& world, std::int64_t generations) override;
    int stride() const override { return ladder_.front().shape().generations; }

    // Empty unless the last advance tracked activity.
    const std::optional<ActivityMap>& activity() const { return activity_; }

private:
    bool shouldTrack(const World& world) const;
    // Shallowest first.
    std::vector<TileShape> shapesWorthCompiling(const World& world, std::int64_t generations) const;
    TileShape fitted(TileShape shape) const;
    Status addRung(Result<TileProgram> program);

    gl::Device& device_;
    KernelOptions options_;
    TileShape deepest_;
    StepVariant variant_;
    bool tracks_ = false;
    std::vector<TileProgram> ladder_;
    std::future<Result<TileProgram>> compiling_;
    std::optional<ActivityMap> activity_;
    Pacer pacer_;
};

}  // namespace ember::sim
