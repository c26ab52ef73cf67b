#pragma once

#include "ui/toolkit/widgets.h"
#include "ui/ui_state.h"

namespace ember::ui {

// The rule, the grid, the soup, and what the file says about its pattern.
class WorldTab {
public:
    void show(UiState& state);

private:
    void showRule(UiState& state);
    void showGrid(UiState& state);

    TextField rule_;
    TextField size_;
};

}  // namespace ember::ui
