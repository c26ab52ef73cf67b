#include "ui/toolkit/gui_input.h"

#include <imgui.h>

#include <algorithm>
#include <cfloat>
#include <utility>

namespace ember::ui {
namespace {

using platform::InputEvent;

struct FieldKey {
    std::string_view name;
    ImGuiKey key;
};

// The keys that edit a text field. The letters do so with Ctrl.
constexpr std::array<FieldKey, 18> fieldKeys{{{"enter", ImGuiKey_Enter},
                                              {"escape", ImGuiKey_Escape},
                                              {"tab", ImGuiKey_Tab},
                                              {"backspace", ImGuiKey_Backspace},
                                              {"delete", ImGuiKey_Delete},
                                              {"insert", ImGuiKey_Insert},
                                              {"home", ImGuiKey_Home},
                                              {"end", ImGuiKey_End},
                                              {"left", ImGuiKey_LeftArrow},
                                              {"right", ImGuiKey_RightArrow},
                                              {"up", ImGuiKey_UpArrow},
                                              {"down", ImGuiKey_DownArrow},
                                              {"a", ImGuiKey_A},
                                              {"c", ImGuiKey_C},
                                              {"v", ImGuiKey_V},
                                              {"x", ImGuiKey_X},
                                              {"y", ImGuiKey_Y},
                                              {"z", ImGuiKey_Z}}};

#if IMGUI_VERSION_NUM < 18900
void tellImGui(ImVec2 position, const std::array<bool, 3>& buttons, const InputEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = position;
    std::ranges::fill(io.MouseDown, false);
    std::ranges::copy(buttons, io.MouseDown);
    io.MouseWheelH = static_cast<float>(event.notches.x);
    io.MouseWheel = static_cast<float>(event.notches.y);
    io.KeyCtrl = event.ctrl;
    io.KeyShift = event.shift;
    // These versions leave the numbering of keys to the program.
    for (std::size_t i = 0; i < fieldKeys.size(); ++i) {
        io.KeyMap[fieldKeys[i].key] = static_cast<int>(i);
        io.KeysDown[i] = fieldKeys[i].name == event.key;
    }
}
#else
void tellImGui(ImVec2 position, const std::array<bool, 3>& buttons, const InputEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    // Otherwise ImGui would keep some of this back for later passes.
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(position.x, position.y);
    for (std::size_t i = 0; i < buttons.size(); ++i) io.AddMouseButtonEvent(static_cast<int>(i), buttons[i]);
    io.AddMouseWheelEvent(static_cast<float>(event.notches.x), static_cast<float>(event.notches.y));
    io.AddKeyEvent(ImGuiMod_Ctrl, event.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, event.shift);
    for (const auto& [name, key] : fieldKeys) io.AddKeyEvent(key, name == event.key);
}
#endif

}  // namespace

void GuiInput::take(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.kind == Move) pixel_ = event.pixel;
    if (event.isMovement()) {
        inside_ = event.kind != Leave;
        return;
    }
    const bool isButton = event.kind == Press || event.kind == Release;
    if (isButton && event.button != InputEvent::Button::Other)
        buttons_.at(static_cast<std::size_t>(event.button)) = event.kind == Press;
    pending_ = event;
}

std::string GuiInput::handOver() {
    ImGuiIO& io = ImGui::GetIO();
    // A drag goes on outside the window.
    const bool pointerKnown = inside_ || std::ranges::count(buttons_, true) > 0;
    const glm::vec2 position = glm::vec2(pixel_) / io.DisplayFramebufferScale.x;
    const ImVec2 nowhere(-FLT_MAX, -FLT_MAX);
    const InputEvent event = std::exchange(pending_, {});
    tellImGui(pointerKnown ? ImVec2(position.x, position.y) : nowhere, buttons_, event);
    if (event.kind == InputEvent::Kind::Character) io.AddInputCharacter(event.character);
    return event.key;
}

}  // namespace ember::ui
