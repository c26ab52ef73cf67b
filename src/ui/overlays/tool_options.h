#pragma once

#include "editor/forecast.h"
#include "ui/toolkit/drawing.h"
#include "ui/ui_state.h"

namespace ember::ui {

// A bar over the top of the picture, with what can be done to the pattern in hand, the selection or the brush.
class ToolOptions {
public:
    // Returns the part of `picture` that is left below it.
    Rect show(UiState& state, const Rect& picture);

private:
    void showForecast(UiState& state, float width);

    editor::Forecast forecast_;
};

}  // namespace ember::ui
