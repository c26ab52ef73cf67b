#pragma once

#include "sim/pacer.h"
#include "sim/step_shader.h"
#include "sim/tile_shape.h"

namespace ember::sim {

// The tiled kernel compiled for one shape and one rule, with the arithmetic that lays its tiles over a grid.
class TileProgram {
public:
    static Result<TileProgram> create(gl::Device& device, const StepVariant& variant, const TileShape& shape,
                                      const World& world);

    const TileShape& shape() const { return shape_; }
    // How many of the wanted generations one step can take: 0 if a strip is too deep for them.
    int generationsFor(std::int64_t wanted) const;
    void step(gl::Device& device, World& world, int generations, Pacer& pacer);

private:
    TileProgram(const TileShape& shape, gl::Program program, int costPerCell)
        : shape_(shape), program_(std::move(program)), costPerCell_(costPerCell) {}

    void dispatchBlocks(const World& world, int generations, Pacer& pacer);
    void dispatchStrips(const gl::DeviceInfo& device, const World& world, Pacer& pacer);

    TileShape shape_;
    gl::Program program_;
    int costPerCell_;  // Life's is 1.
};

}  // namespace ember::sim
