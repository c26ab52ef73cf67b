#pragma once

#include "ui/toolkit/drawing.h"
#include "ui/ui_state.h"

namespace ember::ui {

// Every command with its key, the name of the pattern, and the way to the finder.
void showMenuBar(UiState& state, const Rect& place);

}  // namespace ember::ui
