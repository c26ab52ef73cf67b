#include "ui/toolkit/setting_widgets.h"

#include <algorithm>
#include <cmath>

#include "ui/commands/plain_words.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {
namespace {

using scene::Setting;

// Where ImGui puts a value on a slider, from 0 to 1. No logarithm reaches 0, so such a slider starts at `finest`.
float shareOf(double value, Range range, double finest) {
    const double low = range.logarithmic ? std::max(range.low, finest) : range.low;
    value = std::clamp(value, low, range.high);
    return static_cast<float>(range.logarithmic ? std::log(value / low) / std::log(range.high / low)
                                                : (value - low) / (range.high - low));
}

// A slider that is filled from zero up to its value. ImGui's own has a handle, which hides the number behind it.
template <class Number>
bool slide(const char* id, Range range, double finest, const char* format, Number& value) {
    const Rect bar = Rect::at(ImGui::GetCursorScreenPos(), {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
    const auto placeOf = [&](double number) {
        return std::round(bar.left + shareOf(number, range, finest) * (bar.width() - scaled(2)));
    };
    const float zero = placeOf(0);
    const float now = placeOf(static_cast<double>(value));
    fillRect(bar, colour::field, ImGui::GetStyle().FrameRounding);
    fillRect({std::min(zero, now), bar.top, std::max(zero, now), bar.bottom}, colour::dimAccent);
    for (const float top : {bar.top, bar.bottom - scaled(4)})
        fillRect(Rect::at({now, top}, {scaled(2), scaled(4)}), colour::accent);

    constexpr ImU32 sheen = IM_COL32(255, 255, 255, 20);
    for (const ImGuiCol part : {ImGuiCol_FrameBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive})
        ImGui::PushStyleColor(part, ImU32{0});
    for (const ImGuiCol part : {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive})
        ImGui::PushStyleColor(part, sheen);
    ImGui::PushStyleVar(ImGuiStyleVar_GrabMinSize, 1);
    const auto low = static_cast<Number>(range.low);
    const auto high = static_cast<Number>(range.high);
    const bool changed = ImGui::SliderScalar(
        id, std::is_integral_v<Number> ? ImGuiDataType_S64 : ImGuiDataType_Double, &value, &low, &high, format,
        ImGuiSliderFlags_AlwaysClamp | (range.logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(5);
    // Typing "nan" would pass the slider's own clamp.
    return changed && value >= low && value <= high;
}

bool editWhole(const char* id, Range range, std::int64_t& value) {
    const auto low = static_cast<std::int64_t>(range.low);
    // No slider could pick one number from so wide a range, as a seed has.
    if (range.high > 1e9) {
        const bool changed = ImGui::InputScalar(id, ImGuiDataType_S64, &value);
        value = std::max(value, low);
        return changed;
    }
    constexpr double finest = 0.1;
    return slide(id, range, finest, nullptr, value);
}

// About three digits at the top of the range.
int decimalsFor(Range range) {
    if (range.high > 1000) return 0;
    if (range.high > 50) return 1;
    return range.high >= 2 && (range.low == 0 || std::abs(range.low) >= 0.05) ? 2 : 3;
}

bool editReal(const char* id, Range range, std::string_view unit, double& value) {
    const bool isFarOut = range.sliderReach > 0 && std::abs(value) > range.sliderReach;
    if (range.sliderReach > 0 && !isFarOut) {
        range.low = std::max(range.low, -range.sliderReach);
        range.high = range.sliderReach;
    }
    const int decimals = decimalsFor(range);
    const std::string format = isFarOut && !range.isAngle ? "%.4g" : fmt::format("%.{}f{}", decimals, unit);
    return slide(id, range, std::pow(0.1, decimals), format.c_str(), value);
}

bool editChoice(const Setting& setting, std::int64_t& index) {
    std::vector<std::string> choices(setting.choices.size());
    std::ranges::transform(setting.choices, choices.begin(),
                           [&setting](std::string_view choice) { return labelOfChoice(setting, choice); });
    const auto chosen = chooseAmong(setting.name, choices, choices.at(index));
    if (chosen) index = static_cast<std::int64_t>(*chosen);
    return chosen.has_value();
}

bool editValue(const Setting& setting, std::string_view unit, Setting::Value& value) {
    if (!setting.choices.empty()) return editChoice(setting, std::get<std::int64_t>(value));
    const std::string id = fmt::format("##{}", setting.name);
    bool changed = false;
    if (auto* flag = std::get_if<bool>(&value)) changed = ImGui::Checkbox(id.c_str(), flag);
    if (auto* real = std::get_if<double>(&value)) changed = editReal(id.c_str(), setting.range, unit, *real);
    if (auto* whole = std::get_if<std::int64_t>(&value)) changed = editWhole(id.c_str(), setting.range, *whole);
    if (auto* rgb = std::get_if<glm::vec3>(&value))
        changed = ImGui::ColorEdit3(
            id.c_str(), &rgb->r,
            ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoTooltip);
    noteControl(setting.name, setting.format(value));
    return changed;
}

void explain(const UiState& state, const Setting& setting) {
    if (!wantsTooltip()) return;
    if (const std::string_view why = whyUnused(setting, state.settings().look); !why.empty())
        return showTooltip(why);
    // The control may show its setting in another way, so the value is taken from the setting itself.
    const Setting& declared = state.setting(setting.name);
    showTooltip(setting.help, "",
                fmt::format("Right click resets. Ctrl+click on a slider types a value.\n--set {}={}", declared.name,
                            declared.format(declared.get())));
}

}  // namespace

void showSetting(UiState& state, const Setting& setting, std::string_view label) {
    {
        const DisabledIf disabled(!whyUnused(setting, state.settings().look).empty());
        showLabel(label);
    }
    explain(state, setting);
    showSettingControl(state, setting);
}

void showSettingControl(UiState& state, const Setting& setting, std::string_view unit) {
    const DisabledIf disabled(!whyUnused(setting, state.settings().look).empty());
    Setting::Value value = setting.get();
    const bool edited = editValue(setting, unit, value);
    if (edited || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        setting.set(edited ? value : setting.initial);
        state.preferences.noteChosen(setting);
    }
    explain(state, setting);
}

}  // namespace ember::ui
