#pragma once

#include "ui/bars/timeline.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {

// Play, the generation, the timeline, the speed and Record, across the bottom of the window.
class TransportBar {
public:
    void show(UiState& state, const Rect& place);

private:
    void showGeneration(UiState& state);

    Timeline timeline_;
    TextField generation_;
};

}  // namespace ember::ui
