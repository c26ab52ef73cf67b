#include "ui/overlays/tool_options.h"

#include <algorithm>
#include <cmath>

#include "core/pictures/cell_picture.h"
#include "ui/number_text.h"
#include "ui/toolkit/command_widgets.h"
#include "ui/toolkit/setting_widgets.h"

namespace ember::ui {
namespace {

struct Option {
    std::string_view command;
    Icon icon;
    std::string_view caption;
};

std::vector<Option> optionsFor(const editor::Editor& editor) {
    std::vector<Option> options{{"turn", Icon::Turn, "Turn"},       {"flip x", Icon::FlipX, "Mirror"},
                                {"flip y", Icon::FlipY, "Flip"},    {"step part", Icon::Step, "Step"},
                                {"nudge left", Icon::Left, "Left"}, {"nudge up", Icon::Up, "Up"},
                                {"nudge down", Icon::Down, "Down"}, {"nudge right", Icon::Right, "Right"}};
    if (editor.hand) {
        options.insert(options.end(), {{"place", Icon::Draw, "Place"}, {"put away", Icon::Check, "Done"}});
    } else {
        options.insert(
            options.end(),
            {{"copy", Icon::Copy, "Copy"}, {"clear", Icon::Clear, "Clear"}, {"cancel", Icon::Check, "Done"}});
    }
    return options;
}

void showCentredLine(std::string_view name, std::string_view text, ImU32 ink, float width) {
    ImGui::Dummy({width, sizeOf(Font::Text)});
    noteControl(name, text);
    drawText(Rect::ofLastItem().centre(), fitted(text, width), ink, Font::Text, {0.5F, 0.5F});
}

// "1 block, 2 gliders"
std::string summaryOf(const world::ObjectCensus& census) {
    constexpr std::size_t mostKinds = 3;
    if (census.objects.empty()) return "nothing";
    std::string text;
    for (std::size_t i = 0; i < std::min(census.objects.size(), mostKinds); ++i) {
        const world::ObjectCount& object = census.objects[i];
        text += fmt::format("{}{} × {}", i > 0 ? ", " : "", object.count,
                            object.name.empty() ? object.apgcode : object.name);
    }
    return census.objects.size() > mostKinds ? text + " and more" : text;
}

// A state's colour in the exact flat view.
ImU32 inkOfState(const Rule& rule, int state) {
    if (const SharedRuleFile file = rule.file()) {
        const std::uint32_t rgb = file->colours.at(state);
        return IM_COL32(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, 255);
    }
    return state == 1 ? IM_COL32(255, 0, 0, 255) : IM_COL32(0, 0, blueOfDyingState(state, rule.states), 255);
}

std::string nameOfState(const Rule& rule, int state) {
    std::string name = state == 1 ? "alive" : "dying";
    if (const SharedRuleFile file = rule.file()) name = file->stateNames.at(state);
    return name.empty() ? fmt::format("State {}", state) : fmt::format("State {}: {}", state, name);
}

// A swatch for each state, or for those round the brush's if there are too many for one row.
void showStates(UiState& state) {
    constexpr int mostSwatches = 9;
    const Rule& rule = state.simulation().spec().rule;
    const int chosen = state.editor.brushState();
    const int count = std::min(rule.states - 1, mostSwatches);
    const int first = std::clamp(chosen - count / 2, 1, rule.states - count);
    const float side = ImGui::GetFrameHeight();
    for (int one = first; one < first + count; ++one) {
        if (showButton(fmt::format("state {}", one), {.size = {side, side}, .isLit = one == chosen}))
            state.settings().edit.state = one;
        const Rect button = Rect::ofLastItem();
        const float rim = scaled(4);
        ImGui::GetWindowDrawList()->AddRectFilled({button.left + rim, button.top + rim},
                                                  {button.right - rim, button.bottom - rim}, inkOfState(rule, one));
        showTooltip(nameOfState(rule, one));
        ImGui::SameLine(0, scaled(2));
    }
    if (count < rule.states - 1) {
        ImGui::SetNextItemWidth(scaled(90));
        int typed = chosen;
        if (ImGui::SliderInt("##state", &typed, 1, rule.states - 1, "%d", ImGuiSliderFlags_AlwaysClamp))
            state.settings().edit.state = typed;
    } else {
        ImGui::NewLine();
    }
    ImGui::TextUnformatted(fitted(nameOfState(rule, chosen), scaled(300)).c_str());
    noteControl("brush state", nameOfState(rule, chosen));
}

void showBrush(UiState& state) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(state.tool == Tool::Draw ? "Brush width" : "Eraser width");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(scaled(130));
    showSettingControl(state, state.setting("edit.brush"));
    if (state.tool == Tool::Draw && state.simulation().spec().rule.states > 2) showStates(state);
}

}  // namespace

Rect ToolOptions::show(UiState& state, const Rect& picture) {
    const editor::Editor& editor = state.editor;
    const bool arranges = editor.hand || (!editor.selection().empty() && !state.isSelecting);
    if (!arranges) forecast_ = {};
    if (!arranges && state.tool != Tool::Draw && state.tool != Tool::Erase) return picture;

    const float margin = scaled(8);
    beginFloating(arranges ? "arranging" : "brush", {picture.centre().x, picture.top + margin}, {0.5F, 0}, {});
    if (arranges) {
        const std::vector<Option> options = optionsFor(editor);
        const auto count = static_cast<float>(options.size());
        const float width = std::clamp(std::floor((picture.width() - scaled(32)) / count), scaled(24), scaled(46));
        const bool hasCaptions = width >= scaled(38);
        for (const Option& option : options) {
            if (&option != &options.front()) ImGui::SameLine(0, 0);
            showCommandButton(state, option.command,
                              {.icon = option.icon,
                               .text = hasCaptions ? option.caption : "",
                               .size = {width, scaled(hasCaptions ? 42 : 28)},
                               .isFlat = true,
                               .hasTextBelow = hasCaptions});
        }
        std::string hint = "Drag the box to move its cells.";
        if (editor.hand)
            hint = editor.hand->isNudged ? "Enter places it here."
                                         : "Click to place it here. Enter puts it in the middle.";
        if (editor.hand && editor.hand->steps > 0) hint += fmt::format(" Stepped by {}.", editor.hand->steps);
        if (editor.hand && editor.hand->liesWherePlaced())
            hint = "Placed. Move on to place another, or press Done.";
        showCentredLine("hint", hint, colour::dimText, count * width);
        showForecast(state, count * width);
    } else {
        showBrush(state);
    }
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
    ImGui::End();
    return {picture.left, bottom, picture.right, picture.bottom};
}

void ToolOptions::showForecast(UiState& state, float width) {
    const editor::CensusJob* job = forecast_.update(state.editor);
    if (job == nullptr) return;
    const Result<world::ObjectCensus>* result = job->result();
    state.awaitsThread |= result == nullptr;
    std::string outcome = "…";
    if (result != nullptr && !*result) outcome = "it does not settle soon";
    if (result != nullptr && *result) {
        outcome = summaryOf(**result);
        const std::int64_t wait = (*result)->lifespan - state.simulation().generation();
        if (wait > 0) outcome += fmt::format(", after {} generations", withSeparators(wait));
    }
    showCentredLine("outcome", "Outcome: " + outcome, colour::good, width);
    showTooltip(
        "What the whole world would settle into if you ran it, with any pattern in hand placed where it is now.");
}

}  // namespace ember::ui
