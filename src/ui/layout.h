#pragma once

#include "ui/toolkit/drawing.h"
#include "ui/ui_state.h"

namespace ember::ui {

// Where each part of the window is. A part that is hidden has no area.
//
//   menu bar
//   tools | picture | inspector
//   transport bar
//   status bar
struct Layout {
    // For the current ImGui context.
    static Layout of(const UiState& state);

    Rect menuBar;
    Rect tools;
    Rect picture;
    Rect inspector;
    Rect transportBar;
    Rect statusBar;
    // A recording keeps its own shape, and is fitted into the middle of `picture`.
    Rect pictureAsShown;
};

// In pixels of the framebuffer, from its top left. It is no smaller than one pixel, and no larger than a picture
// may be.
Box inPixels(const Rect& place);
// The same pixels counted from the bottom left, as GL does.
Box upsideDown(const Box& pixels, Extent framebuffer);

}  // namespace ember::ui
