#include "render/gpu_mesh.h"

#include <glm/common.hpp>

namespace ember::render {

GpuMesh::GpuMesh(const gl::Device& device, const Mesh& mesh)
    : device_(device),
      vertices_("mesh.vertices", std::span(mesh.vertices).size_bytes(), GL_STATIC_DRAW, mesh.vertices.data()),
      indices_("mesh.indices", std::span(mesh.indices).size_bytes(), GL_STATIC_DRAW, mesh.indices.data()),
      uvBox_{mesh.vertices.front().uv, mesh.vertices.front().uv},
      hasUv_(mesh.hasUv) {
    for (const Vertex& vertex : mesh.vertices) {
        uvBox_ = {glm::min(uvBox_.low, glm::dvec2(vertex.uv)), glm::max(uvBox_.high, glm::dvec2(vertex.uv))};
    }
    layout_.bind();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
    glBindVertexBuffer(0, vertices_.id(), 0, sizeof(Vertex));
    const auto attribute = [](GLuint index, GLint floats, GLuint offset) {
        glEnableVertexAttribArray(index);
        glVertexAttribFormat(index, floats, GL_FLOAT, GL_FALSE, offset);
        glVertexAttribBinding(index, 0);
    };
    attribute(0, 3, offsetof(Vertex, position));
    attribute(1, 3, offsetof(Vertex, normal));
    attribute(2, 2, offsetof(Vertex, uv));
    attribute(3, 2, offsetof(Vertex, patchUv));
    device_.bindNoVertices();
}

void GpuMesh::draw(const gl::Program& program) const {
    if (!program) return;
    program.use();
    layout_.bind();
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices_.bytes() / sizeof(std::uint32_t)), GL_UNSIGNED_INT,
                   nullptr);
    device_.bindNoVertices();
}

}  // namespace ember::render
