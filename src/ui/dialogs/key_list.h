#pragma once

#include "ui/ui_state.h"

namespace ember::ui {

// Every key by menu, and what the mouse does, while `state.keysShown`.
void showKeyList(UiState& state);

}  // namespace ember::ui
