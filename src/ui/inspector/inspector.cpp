#include "ui/inspector/inspector.h"

#include <algorithm>
#include <cmath>

#include "ui/commands/plain_words.h"
#include "ui/inspector/settings_tab.h"
#include "ui/toolkit/gui_memory.h"

namespace ember::ui {
namespace {

void showResizeHandle(Preferences& preferences, const Rect& handle) {
    ImGui::SetCursorScreenPos(handle.corner());
    ImGui::InvisibleButton("resize", handle.size());
    noteControl("inspector's edge");
    const bool isUsed = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (isUsed) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    fillRect(Rect::at(handle.corner(), {scaled(isUsed ? 3 : 1), handle.height()}),
             isUsed ? colour::accent : colour::line);
    if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) return;
    const double width =
        (ImGui::GetIO().DisplaySize.x - ImGui::GetMousePos().x + handle.width() / 2) / guiMemory().scale;
    preferences.inspectorWidth =
        static_cast<int>(std::clamp(width, Preferences::inspectorWidths.low, Preferences::inspectorWidths.high));
}

void showTabs(Tab& current, const Rect& strip) {
    constexpr std::array<Icon, tabNames.size()> icons{Icon::Fire,    Icon::Shapes, Icon::World,
                                                      Icon::Analyse, Icon::Video,  Icon::Sliders};
    const float width = std::max(std::floor(strip.width() / tabNames.size()), 1.0F);
    for (std::size_t i = 0; i < tabNames.size(); ++i) {
        ImGui::SetCursorScreenPos({strip.left + static_cast<float>(i) * width, strip.top});
        const std::string title = inPlainWords(tabNames.at(i));
        const ButtonLook look{.icon = icons.at(i),
                              .text = title,
                              .size = {width, strip.height()},
                              .isLit = current == static_cast<Tab>(i),
                              .isFlat = true,
                              .hasTextBelow = true};
        if (showButton("tab " + title, look)) current = static_cast<Tab>(i);
    }
}

}  // namespace

void Inspector::show(UiState& state, const Pace& pace, const Rect& place) {
    const float edge = scaled(6);
    beginDocked("inspector", place, {});
    showResizeHandle(state.preferences, {place.left, place.top, place.left + edge, place.bottom});
    const Rect strip{place.left + edge + scaled(2), place.top + scaled(4), place.right - scaled(6),
                     place.top + scaled(46)};
    showTabs(state.preferences.tab, strip);

    const Tab tab = state.preferences.tab;
    ImGui::SetCursorScreenPos({place.left + edge + scaled(6), strip.bottom + scaled(8)});
    // Each tab is a window of its own, and so remembers how far it is scrolled.
    ImGui::BeginChild(tabNames.at(static_cast<std::size_t>(tab)).data(), {-scaled(8), -scaled(4)});
    switch (tab) {
        case Tab::Look: look_.show(state); break;
        case Tab::Patterns: patterns_.show(state); break;
        case Tab::World: world_.show(state); break;
        case Tab::Analyse: analyse_.show(state, pace); break;
        case Tab::Record: record_.show(state); break;
        case Tab::Settings: showSettingsTab(state); break;
    }
    ImGui::EndChild();
    ImGui::End();
}

}  // namespace ember::ui
