#pragma once

#include "editor/editor.h"

namespace ember::editor {

// Switches between any look and the classic view, in which each cell is a plain square. Both show the same cells.
class ExactView {
public:
    explicit ExactView(Editor& editor) : editor_(editor) {}

    bool isOn() const { return editor_.engine().settings().look.view == render::ViewKind::Classic; }
    // Does nothing if it is on.
    void enter();
    // Goes back to the view that was left, or else to the teapot. A surface follows any panning done meanwhile.
    void leave();

private:
    struct Left {
        render::LookSettings look;
        world::WorldId world;
        Point middleFromSubject;  // From what the views centre on to the cell in the middle of the picture.
    };

    Editor& editor_;
    std::optional<Left> left_;
};

}  // namespace ember::editor
