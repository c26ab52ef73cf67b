#pragma once

#include <imgui.h>

#include <optional>
#include <string>

namespace ember::ui {

// What the widgets keep beside an ImGui context. `Gui` owns it.
struct GuiMemory {
    float scale = 1;
    std::string key;  // The one that is down in this pass, as platform::InputEvent names it.

    // A tooltip waits until the pointer has been over one place for a moment.
    ImVec2 hoveredCorner;
    double hoveredSince = 0;

    // The list that `noteControl` adds to. It exists only if EMBERLIFE_CONTROLS names a file for it.
    std::optional<std::string> controls;
};

// That of the current context.
inline GuiMemory& guiMemory() {
    return *static_cast<GuiMemory*>(ImGui::GetIO().UserData);
}

}  // namespace ember::ui
