#pragma once

#include "gl/device.h"
#include "render/frame_inputs.h"
#include "render/pass_times.h"

namespace ember::render {

// The first argument of every pass: the frame's inputs, with the device that draws and the timer that measures.
struct Frame : FrameInputs {
    Frame(const FrameInputs& inputs, gl::Device& drawingDevice, PassTimes& passTimes)
        : FrameInputs(inputs),
          device(drawingDevice),
          times(passTimes),
          quality(profileOf(look.quality, fireLimit)) {}

    // Whether there is a floor, and it shows a mirror image.
    bool floorMirrors() const {
        return look.stage.floor && look.view != ViewKind::Spacetime && quality.reflections &&
               look.stage.reflection > 0 && camera().eye.y > 0;
    }

    gl::Device& device;
    PassTimes& times;
    const QualityProfile quality;
    float backdrop = 0;  // The light from behind the scene. See MattePass.
};

}  // namespace ember::render
