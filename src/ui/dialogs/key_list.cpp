#include "ui/dialogs/key_list.h"

#include <algorithm>

#include "ui/commands/command.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {
namespace {

void showKey(std::string_view key, std::string_view meaning) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, sizeOf(Font::Text)});
    noteControl(fmt::format("key {}", key), meaning);
    const Rect line = Rect::ofLastItem();
    drawText(line.corner(), meaning, colour::text);
    drawText({line.right, line.top}, key, colour::warning, Font::Text, {1, 0});
}

void showKeysOf(const Menu& menu) {
    showHeading(menu.title);
    for (const std::vector<Command>& group : menu.groups) {
        for (const Command& command : group) {
            if (!command.keys.empty()) showKey(keyLabelOf(command), command.label);
        }
    }
}

void showGestures() {
    showHeading("Mouse");
    showKey("Left drag", "Use the tool");
    showKey("Right drag", "Turn or pan");
    showKey("Wheel", "Zoom");
    showKey("Drop it", "Open a file");
}

}  // namespace

void showKeyList(UiState& state) {
    if (!state.keysShown) return;
    // It is no modal dialog, so that the keys can be tried while it is read.
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const ImVec2 size{std::clamp(display.x - scaled(16), 1.0F, scaled(940)),
                      std::clamp(display.y - scaled(16), 1.0F, scaled(556))};
    beginFloating("keys", {display.x / 2, display.y / 2}, {0.5F, 0.5F}, size);
    const ButtonLook close{.text = "Close"};
    ImGui::BeginChild("list", {0, -sizeOf(close).y - ImGui::GetStyle().ItemSpacing.y});
    const int columns = std::clamp(static_cast<int>(size.x / scaled(230)), 1, 4);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {scaled(10), 0});
    if (ImGui::BeginTable("menus", columns, ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_PadOuterX)) {
        for (const Menu& menu : menus()) {
            ImGui::TableNextColumn();
            showKeysOf(menu);
            if (&menu == &menus().back()) showGestures();
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - sizeOf(close).x);
    if (showButton("close keys", close)) state.keysShown = false;
    ImGui::End();
}

}  // namespace ember::ui
