#pragma once

#include <algorithm>

#include "render/look_settings.h"
#include "render/time_step.h"
#include "sim/visible_world.h"

namespace ember::render {

// Everything that a picture depends on, besides what the passes remember.
struct FrameInputs {
    sim::VisibleWorld world;
    const LookSettings& look;
    Subject subject;
    Extent size;
    double seconds = 0;
    double generationsPerSecond = 0;  // 0 while the world stands still.
    Stir stir;
    bool linear = false;     // Whether the picture is to stay linear light, with no tone map and no filters.
    bool hasMatte = false;   // Whether its alpha is to say how much the scene covers. If not, that is 1.
    bool marksGrid = false;  // Whether the flat view shows where a bounded grid ends, by a faint tint.
    bool gridLines = false;  // Whether a flat view that is close enough shows lines between the cells.
    FireLimit fireLimit;
    bool affordsVolumeFire = true;  // If not, FireModel::Auto takes the 2D fluid.

    OrbitCamera camera() const { return {look.camera, seconds, size}; }
    // In a picture with a matte, the dither's noise would become a veil over the background.
    bool isDithered() const { return look.finish.dither && !look.isExact() && !hasMatte; }
    // What counts as the whole world.
    Box grid() const { return world.isUnbounded() ? subject.grid : world.spec().grid; }
    CellRegion flatView() const {
        const CellRegion region = flatRegion(look.flat, subject, size);
        return look.view == ViewKind::Plain ? onWholePixels(region, size) : region;
    }
    // The generations in one fixed step. It is at most 1, because only the last generation's births are known.
    float generationsPerStep() const {
        return static_cast<float>(std::min(generationsPerSecond * fixedTimeStep, 1.0));
    }
};

}  // namespace ember::render
