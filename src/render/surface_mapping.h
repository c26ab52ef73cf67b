#pragma once

#include <glm/mat3x3.hpp>

#include "render/cell_canvas.h"

namespace ember::render {

struct MappingSettings {
    double scale{};  // Cells per unit of u.
    double stretch{};
    double offsetU{}, offsetV{};
    double rotation{};  // Degrees.
    double scrollU{}, scrollV{};
};

// Lays the world over a surface's (u, v), with `centre` at (0, 0).
class SurfaceMapping {
public:
    SurfaceMapping(const MappingSettings& settings, Point centre, double seconds);

    // The cells under a box of (u, v).
    CellRegion regionUnder(glm::dvec2 lowestUv, glm::dvec2 highestUv) const;
    glm::mat3 uvToCanvas(const CellCanvas& canvas) const;

private:
    Point centre_;
    glm::dmat2 uvToCells_;
    glm::dvec2 shift_;
};

}  // namespace ember::render
