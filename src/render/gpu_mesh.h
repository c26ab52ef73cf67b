#pragma once

#include "gl/device.h"
#include "render/mesh.h"

namespace ember::render {

// Attribute 0 is the position, 1 the normal and 2 the uv.
class GpuMesh {
public:
    GpuMesh(const gl::Device& device, const Mesh& mesh);

    void draw(const gl::Program& program) const;
    // The box round all uvs.
    glm::vec2 lowestUv() const { return lowestUv_; }
    glm::vec2 highestUv() const { return highestUv_; }

private:
    const gl::Device& device_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::VertexArray layout_{"mesh"};
    glm::vec2 lowestUv_;
    glm::vec2 highestUv_;
};

}  // namespace ember::render
