#pragma once

#include "render/views/classic_view.h"

namespace ember::render {

// The classic view in one colour, with grid lines. `FrameInputs::flatView` gives each of its cells whole pixels.
class PlainView final : public ClassicView {
public:
    bool suits(const LookSettings& look) const override { return look.view == ViewKind::Plain; }

private:
    gl::Program& program(const Frame& frame, const sim::CellWindow& window, double pixelsPerCell) override {
        constexpr double leastPixelsForLines = 3.5;
        return reader_.program(frame.device, frame.world, {"render/views/plain_view.frag"}, window)
            .set("cellColour", frame.look.plain.colour)
            .set("lineOpacity", pixelsPerCell > leastPixelsForLines ? frame.look.plain.lines : 0.0F);
    }
};

}  // namespace ember::render
