#pragma once

#include "ui/ui_state.h"

namespace ember::ui {

// Every setting: in folded groups, or those that a search finds.
void showSettingsTab(UiState& state);

}  // namespace ember::ui
