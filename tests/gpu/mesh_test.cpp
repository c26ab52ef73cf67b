#include <glm/glm.hpp>

#include "render/cells/cell_mapping.h"
#include "render/geometry/shapes.h"
#include "render/geometry/teapot.h"
#include "support.h"

namespace ember::render {
namespace {

TEST(Meshes, NormalsAreUnitAndAgreeWithTheFaces) {
    for (const Mesh& mesh : {teapotMesh(24), planeMesh(4), sphereMesh(10), torusMesh(10)}) {
        double volume = 0;
        int disagreeing = 0;
        for (const Vertex& vertex : mesh.vertices) ASSERT_NEAR(glm::length(vertex.normal), 1, 1e-4);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](int c) { return mesh.vertices[mesh.indices[i + c]]; };
            const glm::vec3 face =
                glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
            disagreeing += glm::dot(glm::normalize(face), corner(0).normal) < 0.9F ? 1 : 0;
            ASSERT_LT(glm::distance(corner(0).position, corner(1).position), mesh.vertices.size() > 100 ? 0.4 : 9)
                << "a gap between patches";
            volume += glm::dot(corner(0).position, face) / 6;
        }
        EXPECT_LT(disagreeing, mesh.indices.size() / 3 / 100 + 1) << "only the spout's lip turns that sharply";
        EXPECT_GT(volume, 0) << "the faces point outward";
    }
}

// Wherever two edges of the mesh's sheet meet in space, the cells just beyond the one are those just inside the
// other.
TEST(Meshes, TheKleinBottleCarriesAKleinBottleOfCellsWithNoSeam) {
    const Mesh mesh = kleinBottleMesh(6);
    const UvBox box{mesh.vertices.front().uv, mesh.vertices.back().uv};
    // A little way into the sheet, or out of it, and a little along its edge so as not to lie between two cells.
    const auto beside = [&box](glm::dvec2 uv, double inward, double along) {
        const glm::dvec2 isOnEdge(glm::greaterThan(glm::abs(uv), glm::dvec2(box.high) - 1e-5));
        return uv - glm::sign(uv) * isOnEdge * inward + (1.0 - isOnEdge) * along;
    };
    for (const Edges edges : {Edges(Edges::Klein), Edges(Edges::Klein, true), Edges(Edges::Klein, false, 1)}) {
        // Sideways, this grid is so short that it is repeated.
        const WorldSpec world{Box::centred({50, 131}), edges};
        const CellMapping mapping = CellMapping::onKleinBottle(world, {.offsetV = 0.3}, box, 0);
        const auto cellAt = [&](glm::dvec2 uv) { return world.topology().canonical(mapping.cellAt(uv)); };
        int joins = 0;
        for (const Vertex& one : mesh.vertices) {
            for (const Vertex& other : mesh.vertices) {
                const bool isEnd = std::abs(one.uv.y) > box.high.y - 1e-5;
                const bool isSide = std::abs(one.uv.x) > box.high.x - 1e-5;
                if (isEnd == isSide || &one == &other || glm::distance(one.position, other.position) > 1e-4)
                    continue;
                constexpr double little = 1e-4;
                EXPECT_EQ(cellAt(beside(one.uv, -little, little)),
                          cellAt(beside(other.uv, little, isEnd ? -little : little)));
                ++joins;
            }
        }
        EXPECT_GT(joins, 150);
    }
}

TEST(Meshes, TheTeapotHasItsPublishedSizeAndNoSeamInFront) {
    const Mesh mesh = teapotMesh(12);
    glm::vec3 high(0);
    for (const Vertex& vertex : mesh.vertices) high = glm::max(high, vertex.position);
    EXPECT_NEAR(glm::distance(high, {3.434, 3.15, 2}), 0, 0.01);

    // The body is the first sheet. Along its widest ring, u runs evenly through all four patches, and right in
    // front.
    constexpr std::size_t columns = 4 * 12 + 1;
    const Vertex* ring = &mesh.vertices[24 * columns];
    for (std::size_t i = 1; i < columns; ++i) {
        EXPECT_NEAR(ring[i - 1].uv.x - ring[i].uv.x, glm::distance(ring[i].position, ring[i - 1].position) / girth,
                    2e-4);
        const Vertex& below = ring[i + columns];
        EXPECT_NEAR((below.uv.y - ring[i].uv.y) * girth / glm::distance(below.position, ring[i].position), 1, 0.03)
            << "cells are square";
    }
    EXPECT_NEAR(glm::distance(ring[columns / 2].position, {0, 0.9, 2}), 0, 1e-3);
    EXPECT_NEAR(glm::distance(ring[0].position, ring[columns - 1].position), 0, 1e-5);
}

TEST(Meshes, TheTorusClosesBothWays) {
    const Mesh mesh = torusMesh(4);
    EXPECT_NEAR(glm::distance(mesh.vertices.front().position, mesh.vertices.back().position), 0, 1e-4);
    EXPECT_NEAR(glm::distance(mesh.vertices.back().uv - mesh.vertices.front().uv, {1, 5.0 / 12}), 0, 1e-6);
}

}  // namespace
}  // namespace ember::render
