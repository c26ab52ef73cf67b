#include "ui/inspector/settings_tab.h"

#include "ui/commands/finder.h"
#include "ui/commands/plain_words.h"
#include "ui/toolkit/setting_widgets.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {

void showSettingsTab(UiState& state) {
    const ButtonLook clear{.icon = Icon::Close, .size = {0, ImGui::GetFrameHeight()}, .isFlat = true};
    if (state.takeRequest(Request::SearchSettings)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-sizeOf(clear).x - 1);
    editText("search settings", state.settingsSearch, "Search the settings");
    ImGui::SameLine(0, 0);
    {
        const DisabledIf disabled(state.settingsSearch.empty());
        if (showButton("clear search", clear)) state.settingsSearch.clear();
    }

    const Query query(state.settingsSearch);
    ImGui::BeginChild("groups");
    std::string_view group;
    bool isOpen = false;
    for (const scene::Setting& setting : state.settingList.all()) {
        if (!query.empty() && query.score(labelOf(setting), searchTextOf(setting)) == 0) continue;
        if (std::exchange(group, setting.group()) != setting.group()) {
            const std::string title = groupTitleOf(setting);
            isOpen = !query.empty() || ImGui::CollapsingHeader(title.c_str());
            if (!query.empty()) showHeading(title);
            noteControl("group " + title);
        }
        if (isOpen) showSetting(state, setting, labelOf(setting));
    }
    if (group.empty()) showText("No setting matches.", colour::dimText);
    ImGui::EndChild();
}

}  // namespace ember::ui
