#pragma once

#include "ui/ui_state.h"

namespace ember::ui {

// What is amiss for as long as its cause lasts, by a name that stays the same meanwhile.
std::map<std::string_view, Message> standingWarnings(const UiState& state);

}  // namespace ember::ui
