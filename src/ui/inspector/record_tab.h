#pragma once

#include "ui/ui_state.h"

namespace ember::ui {

// The size and format of videos and pictures, and the keyframes.
class RecordTab {
public:
    void show(UiState& state);

private:
    void showNewKeyframe(UiState& state);
    void showKeyframe(UiState& state, std::size_t index);

    double time_ = 0;
    scene::Ease ease_{};
};

}  // namespace ember::ui
