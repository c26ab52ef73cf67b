#pragma once

#include <glm/mat2x2.hpp>
#include <glm/mat3x3.hpp>

#include "core/world_spec.h"
#include "render/cells/cell_region.h"
#include "render/cells/cell_settings.h"

namespace ember::render {

class CellCanvas;

// A rectangle of texture coordinates.
struct UvBox {
    glm::dvec2 low;
    glm::dvec2 high;

    bool operator==(const UvBox&) const = default;
};

// How the world is to be laid on a surface.
struct SurfaceLayout {
    MappingSettings settings;
    UvBox box;            // The (u, v) that the surface has.
    Box grid;             // For `settings.wholeGrid`.
    Point centre;         // The cell at (u, v) = (0, 0).
    glm::dvec2 shift{0};  // Moves that cell.
    double seconds = 0;   // For scrolling.
    bool hexagons = false;
};

// Lays the world over a box of (u, v): a surface's, or the flat view's screen.
class CellMapping {
public:
    static CellMapping onSurface(const SurfaceLayout& layout);
    // Lays a whole Klein bottle of cells on the mesh of one, with no seam. It can slide only along the tube.
    static CellMapping onKleinBottle(const WorldSpec& world, const MappingSettings& settings, const UvBox& box,
                                     double seconds);
    // (u, v) goes from 0 to 1 across the picture, from its bottom left. `panned` is how far the user has moved
    // `view`.
    static CellMapping onScreen(const CellRegion& view, glm::dvec2 panned, bool hexagons);

    // The cells that the box covers.
    CellRegion region() const;
    glm::mat3 uvToCanvas(const CellCanvas& canvas) const;
    Point cellAt(glm::dvec2 uv) const;
    bool hexagons() const { return hexagons_; }
    // To cells counted from `origin`.
    glm::dmat3 uvToCells(Point origin) const;

    bool operator==(const CellMapping&) const = default;

private:
    // The cell at `uv` is anchor_ + axes_ * uv + shift_.
    UvBox box_{};
    Point anchor_;
    bool hexagons_ = false;
    glm::dmat2 axes_{1};
    glm::dvec2 shift_{0};
};

}  // namespace ember::render
