#pragma once

#include "ui/pace_meter.h"
#include "ui/toolkit/drawing.h"
#include "ui/ui_state.h"

namespace ember::ui {

// The cell under the pointer, the selection, population, rule, zoom, speed, kernel and GPU.
void showStatusBar(const UiState& state, const Pace& pace, const Rect& place);

}  // namespace ember::ui
