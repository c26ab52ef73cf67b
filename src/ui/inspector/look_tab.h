#pragma once

#include "scene/presets.h"
#include "ui/toolkit/thumbnail.h"
#include "ui/ui_state.h"

namespace ember::ui {

// The presets as pictures, and then the controls that change the picture most.
class LookTab {
public:
    void show(UiState& state);

private:
    struct Tile {
        const scene::Preset* preset;
        std::string title;
        render::LookSettings look;
        Thumbnail picture;
    };

    void makeTiles();
    void showPresets(UiState& state, float height) const;

    std::vector<Tile> tiles_;
};

}  // namespace ember::ui
