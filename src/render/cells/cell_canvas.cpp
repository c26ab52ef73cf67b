#include "render/cells/cell_canvas.h"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

#include "render/pass_scope.h"

namespace ember::render {
namespace {

int texelsToCover(double cells, double cellsPerTexel) {
    constexpr int margin = 4;     // For filtering at both ends, and for a region that starts within a texel.
    constexpr int sizeStep = 32;  // So that a slow zoom does not allocate every frame.
    return ceilDiv(static_cast<int>(cells / cellsPerTexel) + margin, sizeStep) * sizeStep;
}

// A region of whole blocks that holds `wanted` with a texel to spare on each side.
CellRegion regionOfBlocks(const CellRegion& wanted, const sim::VisibleWorld& world, int level) {
    const std::int64_t side = std::int64_t{1} << level;
    const auto cells = static_cast<double>(side);
    const glm::dvec2 blocks(texelsToCover(wanted.size.x, cells), texelsToCover(wanted.size.y, cells));
    return {.anchor = sim::CellReader::cornerOfBlock(world, wanted.firstCell(), level) - Point{side, side},
            .size = blocks * cells};
}

// Exponential decay: the share that is left after so many generations.
float shareLeftAfter(double generations, float halfLife) {
    return halfLife > 0 ? static_cast<float>(std::exp2(-generations / halfLife)) : 0.0F;
}

int mipmapLevelsOf(Extent size) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.width, size.height))));
}

}  // namespace

void CellCanvas::update(const Frame& frame, const CanvasRequest& request) {
    const PassScope pass(frame.times, "cells");
    const int level = sim::CellReader::levelFor(frame.world, request.cellsPerTexel);
    const Contents wanted{.revision = frame.world.revision(),
                          .generation = frame.world.spec().generation,
                          .region = regionOfBlocks(request.region, frame.world, level),
                          .level = level,
                          .onSurface = request.onSurface,
                          .shaderVersion = frame.device.shaderVersion()};
    if (wanted == contents_) return;
    draw(frame, wanted);
    contents_ = wanted;
    version_ = newContentVersion();
    hexagons_ = frame.world.spec().rule.neighbours == Neighbours::Hexagonal;
}

void CellCanvas::draw(const Frame& frame, const Contents& wanted) {
    const glm::ivec2 texels(wanted.region.size / std::ldexp(1.0, wanted.level));
    const Extent size{texels.x, texels.y};
    const gl::TextureSpec spec{.size = size, .levels = wanted.onSurface ? mipmapLevelsOf(size) : 1};
    if (texture().id() == 0) states_.ensure(spec);
    gl::RenderTarget& target = states_.back();
    if (target.ensure(spec)) occupiedBefore_ = {};

    const CellSettings& settings = frame.look.cells;
    const auto generationsPassed = static_cast<double>(wanted.generation - contents_.generation);
    const bool hasHistory = contents_.revision != sim::Revision::None && generationsPassed >= 0;
    const glm::vec2 keep(shareLeftAfter(generationsPassed, settings.youthGenerations),
                         shareLeftAfter(generationsPassed, settings.trailGenerations));
    const RegionMap toHistory(wanted.region, contents_.region);

    const sim::CellWindow window{
        .corner = wanted.region.anchor, .level = wanted.level, .blocks = size, .repeats = wanted.onSurface};
    gl::Program& program = reader_.program(frame.device, frame.world, {"render/cells/cell_canvas.frag"}, window);
    // Filtering the history may smear a trace of it into the next texel.
    Box occupied = reader_.occupiedBlocks().empty() ? Box{} : reader_.occupiedBlocks().padded(1);
    if (hasHistory) occupied = occupied.united(occupiedAfterMove(wanted, size));
    occupied = occupied.intersected(Box::at({}, size));
    const Box redrawn = occupied.united(occupiedBefore_);

    target.bind();
    program.texture("history", texture())
        .set("historyScale", toHistory.scale / toVector(size))
        .set("historyOffset", toHistory.offset)
        .set("keep", hasHistory ? keep : glm::vec2(0))
        .set("advanced", generationsPassed > 0)
        .drawPart(redrawn, gl::plainPixelCost + sim::CellReader::costPerBlock(frame.world, wanted.level));
    if (wanted.onSurface) target.updateMipmaps(redrawn);
    states_.swap();
    occupiedBefore_ = std::exchange(occupied_, occupied);
    drawColours(frame, window, redrawn);
}

void CellCanvas::drawColours(const Frame& frame, const sim::CellWindow& window, Box part) {
    const SharedRuleFile before = std::exchange(ruleFile_, frame.world.spec().rule.file());
    if (!ruleFile_) {
        if (before) colours_ = gl::PingPong("colour canvas");
        return;
    }
    gl::RenderTarget& target = colours_.back();
    if (target.ensure(texture().spec())) part = Box::at({}, window.blocks);
    gl::Program& program = reader_.program(frame.device, frame.world, {"render/cells/colour_canvas.frag"}, window);
    target.bind();
    program.drawPart(part, gl::plainPixelCost + sim::CellReader::costPerBlock(frame.world, window.level));
    if (window.repeats) target.updateMipmaps(part);
    colours_.swap();
}

Box CellCanvas::occupiedAfterMove(const Contents& wanted, Extent size) const {
    if (occupied_.empty()) return {};
    // Resampling at another level blurs the history by a texel of each size.
    const int blur = wanted.level == contents_.level ? 0 : 1;
    const Box before = occupied_.padded(blur);
    const auto moved = [&](std::int64_t x, std::int64_t y) {
        const glm::dvec2 cells = region().cornerFrom(wanted.region.anchor) + glm::dvec2(x, y) * cellsPerTexel();
        const glm::dvec2 texels =
            glm::clamp(cells / std::ldexp(1.0, wanted.level), glm::dvec2(0), glm::dvec2(toVector(size)));
        return Point{std::llround(texels.x), std::llround(texels.y)};
    };
    const Point low = moved(before.x, before.y);
    const Point high = moved(before.right(), before.bottom());
    return Box{low.x, low.y, high.x - low.x, high.y - low.y}.padded(blur);
}

CellCanvas CellCanvas::copy() const {
    CellCanvas result;
    result.states_ = states_.copy();
    if (ruleFile_) result.colours_ = colours_.copy();
    result.ruleFile_ = ruleFile_;
    result.occupied_ = occupied_;
    result.occupiedBefore_ = occupiedBefore_;
    result.contents_ = contents_;
    result.version_ = version_;
    result.hexagons_ = hexagons_;
    return result;
}

glm::dvec2 CellCanvas::texelAt(Point anchor, glm::dvec2 offset) const {
    return CellRegion{.anchor = anchor, .offset = offset}.cornerFrom(region().anchor) / cellsPerTexel();
}

}  // namespace ember::render
