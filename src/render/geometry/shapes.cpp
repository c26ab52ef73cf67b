#include "render/geometry/shapes.h"

#include <glm/glm.hpp>

namespace ember::render {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

// `vertexAt` takes a place from -0.5 to 0.5 both ways.
template <class Function>
Mesh sheetOf(int columns, int rows, Function vertexAt) {
    std::vector<Vertex> sheet;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const glm::vec2 place = glm::vec2(column, row) / glm::vec2(columns, rows);
            Vertex vertex = vertexAt(place - 0.5F);
            vertex.patchUv = place * patchesPerUnit;
            sheet.push_back(vertex);
        }
    }
    Mesh mesh;
    mesh.addSheet(sheet, columns + 1);
    return mesh;
}

glm::vec3 direction(float longitude, float latitude) {
    return {glm::sin(longitude) * glm::cos(latitude), glm::sin(latitude), glm::cos(longitude) * glm::cos(latitude)};
}

// The classic Klein bottle is a tube round a loop, which sets out along the x axis and comes back to its start from
// the same side (Franzoni, "The Klein Bottle: Variations on a Theme", 2012). `place.x` goes round the tube, and
// `place.y` along it. At the two ends, (x, -0.5) and (-x, 0.5) are the same point.
struct BottlePoint {
    glm::vec3 position;
    float radius;  // Of the tube.
};

BottlePoint bottleAt(glm::vec2 place) {
    constexpr float length = 6;
    constexpr float loopHeight = 2.8F;
    constexpr float mouthRadius = 0.66F;
    constexpr float bulge =
        0.8F;  // The body is e^bulge times as wide as the mouth, and the neck as many times narrower.
    // The rings crowd toward the ends, where the wall turns inside out.
    const float t = turn / 4 * (1 + glm::sin(place.y * turn / 2));
    const float sine = glm::sin(t);
    const float cosine = glm::cos(t);
    const glm::vec2 middle(length * (sine - 0.56F), -loopHeight * sine * sine * cosine);
    const glm::vec2 ahead =
        glm::normalize(glm::vec2(length * cosine, loopHeight * sine * (1 - 3 * cosine * cosine)));
    const float radius = mouthRadius * glm::exp(-bulge * glm::sin(place.y * turn));
    const float round = place.x * turn;
    const glm::vec3 outward(glm::sin(round) * glm::vec2(-ahead.y, ahead.x), glm::cos(round));
    return {glm::vec3(middle, 0) + radius * outward, radius};
}

}  // namespace

Mesh flatSheet(Extent vertices, glm::vec3 middle, glm::vec3 across, glm::vec3 down) {
    return sheetOf(vertices.width - 1, vertices.height - 1, [&](glm::vec2 place) {
        return Vertex{middle + place.x * across + place.y * down, glm::normalize(glm::cross(down, across)),
                      place * glm::vec2(glm::length(across), glm::length(down)) / girth};
    });
}

Mesh rodMesh(glm::vec3 from, glm::vec3 to) {
    constexpr int columns = 16;
    constexpr int rows = 64;
    constexpr float rodRadius = 0.06F;
    const glm::vec3 side = glm::normalize(glm::cross(to - from, {0, 0, 1}));
    return sheetOf(columns, rows, [&](glm::vec2 place) {
        const glm::vec3 normal = glm::cos(place.x * turn) * side + glm::vec3(0, 0, glm::sin(place.x * turn));
        // The first and last rings shrink to a point, which closes the ends.
        const bool atEnd = glm::abs(place.y) == 0.5F;
        const float radius = atEnd ? 0 : rodRadius;
        return Vertex{glm::mix(from, to, place.y + 0.5F) + radius * normal, normal};
    });
}

Mesh planeMesh(int segments) {
    constexpr float aboveFloor = 0.01F;
    return flatSheet({segments + 1, segments + 1}, {0, aboveFloor, 0}, {2 * girth, 0, 0}, {0, 0, 2 * girth});
}

Mesh sphereMesh(int segments) {
    return sheetOf(6 * segments, 3 * segments, [](glm::vec2 place) {
        const glm::vec3 normal = direction(place.x * turn, -place.y * turn / 2);
        // Mercator's projection keeps cells square. It never reaches the poles, so it is cut off just short of
        // them.
        constexpr float nearPole = 0.998F;
        constexpr float radius = 1.6F;
        const float v = -glm::atanh(glm::clamp(normal.y, -nearPole, nearPole)) / turn;
        return Vertex{.position = radius * normal + glm::vec3(0, radius, 0), .normal = normal, .uv = {place.x, v}};
    });
}

Mesh torusMesh(int segments) {
    // With radii as 13 to 5, the conformal rectangle is 12 by 5.
    constexpr float ring = 2.21F;
    constexpr float tube = 0.85F;
    return sheetOf(8 * segments, 4 * segments, [](glm::vec2 place) {
        const float half = -place.y * turn / 2;
        // Spacing the rings by sqrt((ring + tube) / (ring - tube)) keeps cells square, inside and out.
        constexpr float ringSpacing = 1.5F;
        const float latitude = 2 * glm::atan(ringSpacing * glm::sin(half), glm::cos(half));
        const glm::vec3 normal = direction(place.x * turn, latitude);
        return Vertex{ring * direction(place.x * turn, 0) + tube * normal + glm::vec3(0, tube, 0),
                      normal,
                      {place.x, place.y * 5 / 12}};
    });
}

Mesh kleinBottleMesh(int segments) {
    const int rows = 12 * segments;
    // Cells stay square if v grows by the distance along the wall, divided by the way round the tube.
    std::vector<float> lengths{0};
    for (int row = 0; row < rows; ++row) {
        const auto ringAt = [&](int offset) {
            return bottleAt({0, static_cast<float>(row + offset) / static_cast<float>(rows) - 0.5F});
        };
        const float way = glm::distance(ringAt(0).position, ringAt(1).position);
        lengths.push_back(lengths.back() + way / (turn * (ringAt(0).radius + ringAt(1).radius) / 2));
    }
    Mesh mesh = sheetOf(4 * segments, rows, [&](glm::vec2 place) {
        const auto change = [place](glm::vec2 step) {
            const auto onBottle = [](glm::vec2 at) {
                return bottleAt({at.x, glm::clamp(at.y, -0.5F, 0.5F)}).position;
            };
            return onBottle(place + step) - onBottle(place - step);
        };
        constexpr float small = 1e-3F;
        const float along = lengths.at(std::lround((place.y + 0.5F) * static_cast<float>(rows)));
        return Vertex{.position = bottleAt(place).position,
                      .normal = glm::normalize(glm::cross(change({0, small}), change({small, 0}))),
                      .uv = {place.x, along - lengths.back() / 2}};
    });
    const float lowest = mesh.bounds().low.y;
    for (Vertex& vertex : mesh.vertices) vertex.position.y -= lowest;
    return mesh;
}

}  // namespace ember::render
