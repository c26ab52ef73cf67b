#pragma once

#include "render/accumulation_fire.h"

namespace ember::render {

// What every shader that shows cells needs: cells.glsl and painted_fire.glsl, with their uniforms set.
struct CellLook {
    gl::Device& device;
    const CellCanvas& canvas;
    const CellSettings& cells;
    const FireSettings& fire;
    const AccumulationFire* paintedFire;  // May be null.

    // With `fuel`, the shader gives the fluid fire's fuel and no light.
    gl::Program& program(gl::ShaderRecipe recipe, bool fuel = false) const {
        recipe.defines += canvas.defines() + gl::define("PAINTED_FIRE", paintedFire != nullptr ? 1 : 0) +
                          gl::define("FUEL", fuel ? 1 : 0);
        gl::Program& ready = canvas.describeTo(device.program(recipe), cells);
        if (paintedFire != nullptr) paintedFire->describeTo(ready, canvas, fire);
        return ready;
    }
};

}  // namespace ember::render
