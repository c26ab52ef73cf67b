// The control that a setting's declaration implies, with its help as a tooltip. A right click resets it. It is
// greyed while it would change nothing.
#pragma once

#include "ui/ui_state.h"

namespace ember::ui {

// A row: the label, and then the control.
void showSetting(UiState& state, const scene::Setting& setting, std::string_view label);
// The control alone. `unit` follows the number on a slider, and must hold no % sign.
void showSettingControl(UiState& state, const scene::Setting& setting, std::string_view unit = {});

}  // namespace ember::ui
