#pragma once

#include <set>

#include "ui/toolkit/drawing.h"
#include "ui/ui_state.h"

namespace ember::ui {

// What the window has to say, stacked over the picture. Warnings, errors and jobs that are under way come from the
// top, and passing notes from the bottom.
class Notices {
public:
    void show(UiState& state, const Rect& wholeRoom);

private:
    std::set<std::pair<world::WorldId, std::string_view>>
        dismissed_;  // Warnings, for as long as their world lasts.
};

}  // namespace ember::ui
