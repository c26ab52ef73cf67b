#pragma once

#include "ui/toolkit/drawing.h"
#include "ui/ui_state.h"

namespace ember::ui {

// The tools and the commonest commands, down the left side.
void showToolStrip(UiState& state, const Rect& place);

}  // namespace ember::ui
