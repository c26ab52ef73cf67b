#pragma once

#include <glm/vec3.hpp>

#include <cstdint>

#include "gl/objects.h"
#include "render/frame.h"
#include "sim/cell_reader.h"

namespace ember::render {

// The last generations of a square of cells, one bit per voxel, in a ring buffer of layers.
// shaders/render/views/spacetime_record.comp describes the textures.
class SpacetimeVolume {
public:
    // Even, so that the volume's middle is a corner of cells.
    static int cellsAcross(const SpacetimeSettings& settings) { return settings.cells / 2 * 2; }

    // Call for every generation. Skipping one starts the volume afresh. After shaders are replaced, it records the
    // present generation again. The earlier ones stay as they are, because the world no longer has them.
    void record(const Frame& frame);

    bool empty() const { return held_ == 0; }
    int generationsHeld() const { return held_; }
    int layers() const { return voxels_.spec().layers; }
    // One past the last voxel along each axis. Its z is one turn of the ring on, so that no held layer is below 0.
    glm::ivec3 upperCorner() const { return {region_.width, region_.height, layers() + newestLayer() + 1}; }
    const gl::Texture& voxels() const { return voxels_; }
    const gl::Texture& bricks() const { return bricks_; }
    // Only under a rule table.
    const gl::Texture& colours() const { return colours_; }

private:
    void allocate(const Box& region, int layerCount, bool hasColours);
    int newestLayer() const { return static_cast<int>(newestGeneration_ % layers()); }

    gl::Texture voxels_;
    gl::Texture bricks_;
    gl::Texture colours_;
    Box region_;
    sim::Revision revision_ = sim::Revision::None;
    int shaderVersion_ = 0;
    std::int64_t newestGeneration_ = 0;
    int held_ = 0;
    sim::CellReader reader_;
};

}  // namespace ember::render
