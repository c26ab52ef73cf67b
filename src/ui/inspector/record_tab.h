#pragma once

#include "ui/ui_state.h"

namespace ember::ui {

// Titles, the size and format of videos and pictures, and the keyframes.
class RecordTab {
public:
    void show(UiState& state);

private:
    void showTitle(UiState& state);
    void showCaption(UiState& state);
    void showNewKeyframe(UiState& state);
    void showKeyframe(UiState& state, std::size_t index);

    std::string words_;
    std::string caption_;
    double time_ = 0;
    scene::Ease ease_{};
};

}  // namespace ember::ui
