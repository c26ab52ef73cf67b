#include "render/cells/cell_mapping.h"

#include <glm/glm.hpp>

#include <cmath>

#include "render/cells/cell_canvas.h"

namespace ember::render {
namespace {

// From the picture to cells. Under a hexagonal rule each row lies half a cell left of the one above, which brings a
// cell's six neighbours to equal distances.
glm::dmat2 latticeOf(bool hexagons) {
    const double rowsPerUnit = 2 / glm::sqrt(3.0);
    return hexagons ? glm::dmat2(1, 0, rowsPerUnit / 2, rowsPerUnit) : glm::dmat2(1);
}

// A mesh's (u, v) may have no area, and there must still be something to divide by.
glm::dvec2 sidesOf(const UvBox& box) {
    constexpr double shortestSide = 1e-3;
    return glm::max(box.high - box.low, shortestSide);
}

// The cell with the nearest centre on a hexagonal lattice, as centreOfCell in cells.glsl finds it.
glm::dvec2 nearestHexagon(glm::dvec2 at) {
    const auto distanceTo = [at](glm::dvec2 cell) {
        const glm::dvec2 offset = at - cell - 0.5;
        return glm::length(glm::dvec2(offset.x - offset.y / 2, offset.y * glm::sqrt(0.75)));
    };
    glm::dvec2 nearest = glm::floor(at);
    for (const glm::dvec2 corner : {glm::dvec2(0, 0), glm::dvec2(1, 0), glm::dvec2(0, 1), glm::dvec2(1, 1)}) {
        const glm::dvec2 other = glm::floor(at - 0.5) + corner;
        if (distanceTo(other) < distanceTo(nearest)) nearest = other;
    }
    return nearest;
}

}  // namespace

CellMapping CellMapping::onSurface(const SurfaceLayout& layout) {
    const MappingSettings& settings = layout.settings;
    CellMapping mapping;
    mapping.box_ = layout.box;
    mapping.hexagons_ = layout.hexagons;
    if (settings.wholeGrid) {
        const glm::dvec2 cellsPerUnit = glm::dvec2(layout.grid.width, layout.grid.height) / sidesOf(layout.box);
        mapping.anchor_ = layout.grid.centre();
        mapping.axes_ = glm::dmat2(cellsPerUnit.x, 0, 0, cellsPerUnit.y);
    } else {
        const double sine = glm::sin(glm::radians(settings.rotation));
        const double cosine = glm::cos(glm::radians(settings.rotation));
        const glm::dmat2 rotation(cosine, sine, -sine, cosine);
        const glm::dmat2 scale(settings.scale, 0, 0, settings.scale / settings.stretch);
        mapping.anchor_ = layout.centre;
        mapping.axes_ = latticeOf(layout.hexagons) * rotation * scale;
    }
    const glm::dvec2 slide(settings.offsetU + settings.scrollU * layout.seconds,
                           settings.offsetV + settings.scrollV * layout.seconds);
    mapping.shift_ = layout.shift + mapping.axes_ * slide;
    return mapping;
}

CellMapping CellMapping::onKleinBottle(const WorldSpec& world, const MappingSettings& settings, const UvBox& box,
                                       double seconds) {
    const glm::dvec2 size(world.grid.width, world.grid.height);
    // u runs along the twisted edges. Its 0 must lie on the line that they mirror the cells in.
    const int twisted = world.edges.isSideways ? 1 : 0;
    CellMapping mapping;
    mapping.box_ = box;
    mapping.anchor_ = world.grid.corner();
    mapping.axes_ = glm::dmat2(0);
    mapping.axes_[0][twisted] = size[twisted] / sidesOf(box).x;
    // A short grid is repeated along the tube, to keep its cells about square. Every other copy is mirrored, and so
    // are the tube's ends, so the number must be odd.
    const double copiesThatFit = sidesOf(box).y / sidesOf(box).x * size[twisted] / size[1 - twisted];
    const double copies = 1 + 2 * std::floor(std::min(copiesThatFit, 100.0) / 2);
    mapping.axes_[1][1 - twisted] = copies * size[1 - twisted] / sidesOf(box).y;
    mapping.shift_ = size / 2.0 + mapping.axes_[1] * (settings.offsetV + settings.scrollV * seconds);
    mapping.shift_[twisted] -= world.edges.shift / 2.0;
    return mapping;
}

CellMapping CellMapping::onScreen(const CellRegion& view, glm::dvec2 panned, bool hexagons) {
    const glm::dmat2 lattice = latticeOf(hexagons);
    CellMapping mapping;
    mapping.hexagons_ = hexagons;
    mapping.box_ = {{0, 0}, {1, 1}};
    mapping.anchor_ = view.anchor;
    mapping.axes_ = lattice * glm::dmat2(view.size.x, 0, 0, -view.size.y);
    mapping.shift_ = view.offset + view.size / 2.0 + (lattice * panned - panned) - mapping.axes_ * glm::dvec2(0.5);
    return mapping;
}

CellRegion CellMapping::region() const {
    const glm::dvec2 sides = sidesOf(box_);
    const glm::dvec2 size = glm::abs(axes_[0]) * sides.x + glm::abs(axes_[1]) * sides.y;
    const glm::dvec2 middle = axes_ * (box_.low + sides / 2.0) + shift_;
    return {.anchor = anchor_, .offset = middle - size / 2.0, .size = size};
}

Point CellMapping::cellAt(glm::dvec2 uv) const {
    const glm::dvec2 at = axes_ * uv + shift_;
    const glm::dvec2 cell = hexagons_ ? nearestHexagon(at) : glm::floor(at);
    return anchor_ + Point{std::llround(cell.x), std::llround(cell.y)};
}

glm::dmat3 CellMapping::uvToCells(Point origin) const {
    glm::dmat3 transform(axes_);
    transform[2] = {CellRegion{anchor_, shift_}.cornerFrom(origin), 1};
    return transform;
}

glm::mat3 CellMapping::uvToCanvas(const CellCanvas& canvas) const {
    return glm::mat3(glm::dmat3(glm::dmat2(1 / canvas.cellsPerTexel())) * uvToCells(canvas.region().anchor));
}

}  // namespace ember::render
