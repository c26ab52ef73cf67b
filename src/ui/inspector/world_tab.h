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
    void showEdges(UiState& state);
    void showGrid(UiState& state);

    TextField rule_;
    // What is being typed there, and the rule that it stands for. Finding that may take reading a file.
    std::optional<std::pair<std::string, Result<RuleSpec>>> draft_;
    TextField size_;
    TextField shift_;
};

}  // namespace ember::ui
