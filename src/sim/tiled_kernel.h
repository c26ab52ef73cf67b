#pragma once

#include "sim/kernel.h"
#include "sim/tile_program.h"

namespace ember::sim {

// Many generations per dispatch. It keeps a ladder of programs from deep to shallow: the deep ones are fast but
// slow to compile, and the shallow ones serve short jobs and the generations that are left over.
class TiledKernel final : public Kernel {
public:
    // A given shape is used whatever the size of the job.
    TiledKernel(gl::Device& device, const std::optional<TileShape>& shape);

    Status prepare(const World& world, std::int64_t generations) override;
    void advance(World& world, std::int64_t generations) override;

    std::int64_t generationsAtFullSpeed() const override {
        return std::int64_t{8} * ladder_.front().shape().generations;
    }

private:
    std::vector<TileShape> shapesWorthCompiling(const World& world, std::int64_t generations) const;

    gl::Device& device_;
    std::optional<TileShape> givenShape_;
    StepVariant variant_;
    std::vector<TileProgram> ladder_;
    Pacer pacer_;
};

}  // namespace ember::sim
