#include "ui/bars/menu_bar.h"

#include "ui/commands/file_actions.h"
#include "ui/toolkit/command_widgets.h"

namespace ember::ui {
namespace {

void showRecentFiles(UiState& state) {
    const bool isOpen = ImGui::BeginMenu("Open recent", !state.preferences.recentFiles.empty());
    if (!isOpen) return noteControl("menu Open recent");
    for (const std::filesystem::path& file : state.preferences.recentFiles) {
        ImGui::PushID(&file);
        if (ImGui::MenuItem((asLabel(fitted(file.filename().string(), scaled(360))) + " ").c_str()))
            state.later([file](UiState& s) { openFile(s, file); });
        noteControl("recent " + file.filename().string());
        showTooltip(file.string());
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void showMenu(UiState& state, const Menu& menu) {
    if (!ImGui::BeginMenu(std::string(menu.title).c_str())) return noteControl(fmt::format("menu {}", menu.title));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(14), scaled(7)});
    for (const std::vector<Command>& group : menu.groups) {
        if (&group != &menu.groups.front()) ImGui::Separator();
        for (const Command& command : group) {
            showCommandMenuItem(state, command);
            if (command.name == "open") showRecentFiles(state);
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndMenu();
}

std::string verdictOn(const world::Cycle& cycle) {
    if (cycle.dead) return "Died out";
    if (!cycle.speed().empty()) return fmt::format("Spaceship: period {}, {}", cycle.period, cycle.speed());
    return cycle.period == 1 ? "Settled: nothing changes" : fmt::format("Settled: period {}", cycle.period);
}

// The pattern's name, and what has become of it.
void showTitle(const UiState& state, const Rect& room) {
    const std::optional<world::Cycle> cycle = state.editor.verdict();
    const std::string verdict = cycle ? fitted(verdictOn(*cycle), room.width()) : "";
    const float gap = scaled(12);
    const float roomForName = room.width() - widthOf(verdict) - gap;
    const std::string name = roomForName > scaled(40) ? fitted(state.simulation().info().name, roomForName) : "";
    const float nameWidth = name.empty() ? 0 : widthOf(name) + gap;
    const float left = room.centre().x - (nameWidth + widthOf(verdict)) / 2;
    ImGui::SetCursorScreenPos(room.corner());
    ImGui::Dummy(room.size());
    noteControl("name", name);
    noteControl("verdict", verdict);
    drawText({left, room.centre().y}, name, colour::dimText, Font::Text, {0, 0.5F});
    drawText({left + nameWidth, room.centre().y}, verdict, colour::good, Font::Text, {0, 0.5F});
}

}  // namespace

void showMenuBar(UiState& state, const Rect& place) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), (place.height() - sizeOf(Font::Text)) / 2});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::SetNextWindowBgAlpha(0);
    const bool isShown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar(2);
    if (!isShown) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(14), scaled(14)});
    for (const Menu& menu : menus()) showMenu(state, menu);
    ImGui::PopStyleVar();

    const float menusEnd = ImGui::GetCursorScreenPos().x;
    const std::string invitation = "Find anything    " + keyLabelOf(commandNamed("find"));
    ButtonLook finder{.icon = Icon::Search, .text = invitation, .size = {0, place.height() - scaled(6)}};
    if (menusEnd + sizeOf(finder).x > place.right) finder.text = "";
    const float finderStart = place.right - sizeOf(finder).x - scaled(8);
    if (const float room = finderStart - menusEnd - scaled(12); room > scaled(60))
        showTitle(state, Rect::at({menusEnd, place.top}, {room, place.height()}));
    if (finderStart > menusEnd) {
        ImGui::SetCursorScreenPos({finderStart, place.top + scaled(3)});
        showCommandButton(state, "find", finder);
    }
    ImGui::EndMainMenuBar();
}

}  // namespace ember::ui
