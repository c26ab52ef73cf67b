#include "render/views/classic_view.h"

#include "render/colour.h"
#include "render/pass_scope.h"

namespace ember::render {

CellMapping ClassicView::mapping(const FrameInputs& inputs) const {
    return CellMapping::onScreen(inputs.flatView(), {inputs.look.flat.x, inputs.look.flat.y}, /*hexagons=*/false);
}

gl::Program& ClassicView::program(const Frame& frame, const sim::CellWindow& window, double pixelsPerCell) {
    constexpr double leastPixelsForLines = 5;
    const bool showsLines = frame.gridLines && pixelsPerCell >= leastPixelsForLines;
    return reader_
        .program(frame.device, frame.world,
                 {"render/views/classic_view.frag", gl::define("GRID_LINES", showsLines)}, window)
        .set("tenthLine", glm::vec2(floorMod(window.corner.x, 10), floorMod(window.corner.y, 10)));
}

void ClassicView::draw(const Frame& frame, const CellShading& /*cells*/, const gl::RenderTarget& target) {
    const PassScope pass(frame.times, "classic view");
    const CellRegion region = frame.flatView();
    const double cellsPerPixel = region.size.y / frame.size.height;
    // From far away, a bounded world shows a sample of its cells. In an unbounded one, that would miss nearly all.
    const int level = frame.world.isUnbounded() ? sim::CellReader::levelFor(frame.world, cellsPerPixel) : 0;
    const Point corner = sim::CellReader::cornerOfBlock(frame.world, region.firstCell(), level);
    constexpr int spareBlocks = 2;  // For those that show in part.
    const sim::CellWindow window{.corner = corner,
                                 .level = level,
                                 .blocks = {frame.size.width + spareBlocks, frame.size.height + spareBlocks}};
    gl::Program& shader = program(frame, window, 1 / cellsPerPixel);
    const Box inView = Box::at({}, window.blocks);
    const Box grid = frame.world.isUnbounded() ? inView : frame.world.spec().grid.moved(Point{} - corner);
    if (const SharedRuleFile file = frame.world.spec().rule.file())
        shader.set("emptyColour", colourOf(file->colours[0]));
    target.bind();
    shader.set("withinCell", glm::vec2(region.cornerFrom(corner)))
        .set("cellsPerPixel", static_cast<float>(cellsPerPixel))
        .set("backdrop", frame.backdrop)
        .set("gridBox", glm::vec4(grid.x, grid.y, grid.right(), grid.bottom()))
        .set("pictureHeight", static_cast<float>(frame.size.height))
        .drawFullScreen(gl::plainPixelCost + sim::CellReader::costPerBlock(frame.world, level));
}

}  // namespace ember::render
