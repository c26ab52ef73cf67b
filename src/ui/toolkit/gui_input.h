#pragma once

#include <array>

#include "platform/input.h"

namespace ember::ui {

// The pointer and the keyboard as Dear ImGui is to see them. Its own GLFW backend would show it only how they stand
// at the end of a frame, and would name the keys as on a US keyboard.
class GuiInput {
public:
    // ImGui must be given a pass between two presses of a key or a button, or it sees only one.
    void take(const platform::InputEvent& event);
    // Call before each pass. A key is down for one pass only, so it repeats when the desktop repeats it, however
    // long a frame takes. Returns that key, if there is one.
    std::string handOver();

private:
    glm::dvec2 pixel_{0};
    bool inside_ = false;
    std::array<bool, 3> buttons_{};  // Left, right and middle.
    platform::InputEvent pending_;   // The last event that is no movement, until it has been handed over.
};

}  // namespace ember::ui
