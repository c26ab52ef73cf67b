#pragma once

#include "ui/toolkit/axis.h"
#include "ui/ui_state.h"

namespace ember::ui {

// The generations that the world has been through, with a mark at each edit. Below them, if there is an animation,
// its seconds, with a mark at each keyframe and event.
class Timeline {
public:
    void show(UiState& state, const Rect& place);

private:
    void showGenerations(UiState& state, const Rect& lane);

    std::optional<Axis> scrubbed_;  // The axis keeps its range while it is being dragged along.
    std::int64_t lastTarget_ = 0;
};

}  // namespace ember::ui
