#include "ui/bars/tool_strip.h"

#include <algorithm>
#include <cmath>

#include "ui/toolkit/command_widgets.h"

namespace ember::ui {

void showToolStrip(UiState& state, const Rect& place) {
    struct Item {
        std::string_view command;
        Icon icon;
        std::string_view caption;
        bool startsGroup = false;
    };

    constexpr std::array<Item, 10> items{{{"move", Icon::Hand, "Move"},
                                          {"draw", Icon::Draw, "Draw"},
                                          {"erase", Icon::Erase, "Erase"},
                                          {"select", Icon::Select, "Select"},
                                          {"exact view", Icon::Grid, "Flat", true},
                                          {"fit", Icon::Fit, "Fit"},
                                          {"undo", Icon::Undo, "Undo", true},
                                          {"redo", Icon::Redo, "Redo"},
                                          {"new", Icon::NewFile, "New", true},
                                          {"reseed", Icon::Dice, "Soup"}}};
    const float padding = scaled(4);
    const float gap = scaled(9);
    const auto gaps = static_cast<float>(std::ranges::count(items, true, &Item::startsGroup));
    const float room = std::floor((place.height() - 2 * padding - gaps * gap) / static_cast<float>(items.size()));
    const float height = std::clamp(room, scaled(22), scaled(48));
    const bool hasCaptions = height >= scaled(38);

    beginDocked("tools", place, {padding, padding});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const Item& item : items) {
        const float width = place.width() - 2 * padding;
        if (item.startsGroup) {
            ImGui::Dummy({width, gap});
            const Rect between = Rect::ofLastItem();
            fillRect(Rect::at({between.left + padding, std::floor(between.centre().y)},
                              {width - 2 * padding, scaled(1)}),
                     colour::line);
        }
        showCommandButton(state, item.command,
                          {.icon = item.icon,
                           .text = hasCaptions ? item.caption : "",
                           .size = {width, height},
                           .isFlat = true,
                           .hasTextBelow = hasCaptions});
    }
    ImGui::PopStyleVar();
    ImGui::End();
}

}  // namespace ember::ui
