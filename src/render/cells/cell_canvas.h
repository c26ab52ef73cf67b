#pragma once

#include <cstdint>

#include "gl/render_target.h"
#include "render/cells/cell_region.h"
#include "render/content_version.h"
#include "render/frame.h"
#include "sim/cell_reader.h"

namespace ember::render {

// What the canvas is to hold.
struct CanvasRequest {
    CellRegion region;
    double cellsPerTexel = 1;  // At least so many along a side.
    bool onSurface = false;    // On a surface, a torus repeats and the canvas has mipmaps.
};

// The part of the world that is in view, as a texture that can be filtered, with each cell's recent history.
// Every lit view, fire and effect learns of the cells from here.
class CellCanvas {
public:
    // Draws nothing if the world, the request and the shaders are as they were.
    void update(const Frame& frame, const CanvasRequest& request);
    CellCanvas copy() const;
    // Drops ages and trails at the next update.
    void clearHistory() { contents_.revision = sim::Revision::None; }

    const gl::Texture& texture() const { return states_.latest(); }
    // The rule, if it is a table, and else null. Only then are there `colours`, from colour_canvas.frag.
    const SharedRuleFile& ruleFile() const { return ruleFile_; }
    const gl::Texture& colours() const { return colours_.latest(); }
    ContentVersion version() const { return version_; }
    const CellRegion& region() const { return contents_.region; }
    double cellsPerTexel() const { return std::ldexp(1.0, contents_.level); }
    bool hexagons() const { return hexagons_; }
    // A place on the plane, in texels.
    glm::dvec2 texelAt(Point anchor, glm::dvec2 offset) const;

private:
    // What the texture was drawn from.
    struct Contents {
        sim::Revision revision = sim::Revision::None;
        std::int64_t generation = 0;
        CellRegion region;
        int level = 0;  // A texel covers 2^level cells a side.
        bool onSurface = false;
        int shaderVersion = 0;

        bool operator==(const Contents&) const = default;
    };

    void draw(const Frame& frame, const Contents& wanted);
    void drawColours(const Frame& frame, const sim::CellWindow& window, Box part);
    // Where the occupied texels will lie once the canvas, of this size, holds `wanted`.
    Box occupiedAfterMove(const Contents& wanted, Extent size) const;

    sim::CellReader reader_;
    gl::PingPong states_{"canvas"};
    gl::PingPong colours_{"colour canvas"};  // It takes turns as the states do, so the same parts need redrawing.
    SharedRuleFile ruleFile_;
    // Outside these boxes, the latest texture and the one before it are blank, and need not be drawn again.
    Box occupied_;
    Box occupiedBefore_;
    Contents contents_;
    ContentVersion version_ = ContentVersion::None;
    bool hexagons_ = false;
};

}  // namespace ember::render
