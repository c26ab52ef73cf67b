#include "render/views/flat_view.h"

#include <glm/matrix.hpp>

#include <algorithm>

#include "render/pass_scope.h"

namespace ember::render {

CellMapping FlatView::mapping(const FrameInputs& inputs) const {
    const bool hexagons = inputs.world.spec().rule.neighbours == Neighbours::Hexagonal;
    return CellMapping::onScreen(inputs.flatView(), {inputs.look.flat.x, inputs.look.flat.y}, hexagons);
}

CanvasRequest FlatView::canvasRequest(const FrameInputs& inputs) const {
    constexpr double mostTexels = 16'000;  // With the canvas's margin, this fits the 16,384 that GL promises.
    const CellRegion region = mapping(inputs).region();
    const double cellsPerPixel = region.size.y / inputs.size.height;
    const double longestSide = std::max(region.size.x, region.size.y);
    return {.region = region, .cellsPerTexel = std::max(cellsPerPixel, longestSide / mostTexels)};
}

CameraBasis FlatView::cameraBasis(const FrameInputs& inputs) const {
    // With these, cells and particles look about as they do on the teapot through the default camera.
    constexpr double usualCellWidth = 0.08;
    constexpr double imagePlaneHeight = 0.46;
    const CellRegion view = inputs.flatView();
    // Particles have single precision, so their space repeats beyond the widest view of a grid, and shrinks.
    const double cellWidth = usualCellWidth * std::min(widestSpanOfGrid / view.size.y, 1.0);
    const glm::dvec2 cells = view.cornerFrom(inputs.subject.centre()) + view.size / 2.0;
    constexpr double period = 4 * widestSpanOfGrid;
    const glm::dvec2 middle =
        glm::dvec2(std::remainder(cells.x, period), std::remainder(cells.y, period)) * cellWidth;
    return {.eye = {middle.x, -middle.y, view.size.y * cellWidth / imagePlaneHeight},
            .right = {1, 0, 0},
            .up = {0, 1, 0},
            .forward = {0, 0, -1},
            .imagePlaneSize = view.size / view.size.y * imagePlaneHeight};
}

FlamePlane FlatView::flamePlane(const FrameInputs& inputs) const {
    // Flames keep their size among the cells, within limits that keep them recognisable.
    constexpr double spanAtFullScale = 50;
    constexpr double smallestScale = 0.2;
    constexpr double largestScale = 1.5;
    const double scale = std::clamp(spanAtFullScale / inputs.flatView().size.y, smallestScale, largestScale);

    // Here the scene is the plane of cells itself, at z = 0.
    const glm::dmat3 uvToClip(2, 0, 0, 0, 2, 0, -1, -1, 1);
    const glm::dmat3 toClip = uvToClip * glm::inverse(mapping(inputs).uvToCells(inputs.subject.centre()));
    return {.worldToClip = {{toClip[0], 0}, {toClip[1], 0}, {0, 0, 1, 0}, {toClip[2].x, toClip[2].y, 0, 1}},
            .planeToWorld = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}},
            .scale = static_cast<float>(scale)};
}

void FlatView::draw(const Frame& frame, const CellShading& cells, const gl::RenderTarget& target) {
    const PassScope pass(frame.times, "flat view");
    drawOutput(frame, cells, Output::Light, target);
}

void FlatView::drawBuffer(const Frame& frame, const CellCanvas& canvas, Output output,
                          const gl::RenderTarget& target) const {
    drawOutput(frame, {.canvas = canvas}, output, target);
}

void FlatView::drawOutput(const Frame& frame, const CellShading& cells, Output output,
                          const gl::RenderTarget& target) const {
    const Box& grid = frame.world.spec().grid;
    constexpr float beyondAnyCanvas = 1e9;
    const glm::vec4 gridBox = frame.world.isUnbounded()
                                  ? glm::vec4(-1, -1, 1, 1) * beyondAnyCanvas
                                  : glm::vec4(cells.canvas.texelAt(grid.corner(), {}),
                                              cells.canvas.texelAt(grid.corner(), {grid.width, grid.height}));
    target.bind();
    cells.program(frame, {"render/views/flat_view.frag", gl::defineChoice("OUTPUT", outputNames, output)})
        .set("screenToCanvas", mapping(frame).uvToCanvas(cells.canvas))
        .set("gridBox", gridBox)
        .set("showsGridLines", frame.gridLines)
        .set("marksGrid", frame.marksGrid)
        .set("backdrop", frame.backdrop)
        .set("wallDepth", cameraBasis(frame).eye.z)
        .drawFullScreen();
}

}  // namespace ember::render
