#include "ui/toolkit/widgets.h"

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "ui/toolkit/gui_memory.h"

namespace ember::ui {
namespace {

constexpr ImGuiWindowFlags fixedWindow = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing;

std::string hidden(std::string_view name) {
    return fmt::format("##{}", name);
}

}  // namespace

void beginDocked(const char* name, const Rect& place, ImVec2 padding) {
    ImGui::SetNextWindowPos(place.corner());
    // ImGui takes a side of 0 as a wish to fit the contents.
    ImGui::SetNextWindowSize({std::max(place.width(), 1.0F), std::max(place.height(), 1.0F)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(name, nullptr,
                 fixedWindow | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
}

void beginFloating(const char* name, ImVec2 at, ImVec2 pivot, ImVec2 size, bool takesClicks) {
    ImGui::SetNextWindowPos(at, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(10), scaled(7)});
    ImGui::Begin(name, nullptr, fixedWindow | (takesClicks ? 0 : ImGuiWindowFlags_NoInputs));
    ImGui::PopStyleVar();
}

bool beginDialog(const char* name, ImVec2 size) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float margin = scaled(24);
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(
        {std::clamp(display.x - margin, 1.0F, size.x), std::clamp(display.y - margin, 1.0F, size.y)});
    return ImGui::BeginPopupModal(name, nullptr, fixedWindow & ~ImGuiWindowFlags_NoFocusOnAppearing);
}

void noteControl(std::string_view name, std::string_view text) {
    if (guiMemory().controls && ImGui::IsItemVisible()) noteControl(name, Rect::ofLastItem(), text);
}

void noteControl(std::string_view name, const Rect& place, std::string_view text) {
    std::optional<std::string>& controls = guiMemory().controls;
    if (!controls) return;
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    const bool isDisabled = ImGui::GetStyle().Alpha < 1;
    *controls += fmt::format("{}\t{:.0f} {:.0f} {:.0f} {:.0f}\t{}\t{}\n", printable(name), place.left * density,
                             place.top * density, place.right * density, place.bottom * density,
                             isDisabled ? "greyed" : "usable", printable(text));
}

bool isKeyDown(std::string_view key) {
    return guiMemory().key == key;
}

// ---- Text

void showText(std::string_view text, ImU32 ink, std::optional<float> width) {
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    ImGui::TextUnformatted(wrapped(text, width.value_or(ImGui::GetContentRegionAvail().x)).c_str());
    ImGui::PopStyleColor();
}

bool wantsTooltip() {
    constexpr double patience = 0.35;
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return false;
    GuiMemory& memory = guiMemory();
    const ImVec2 corner = ImGui::GetItemRectMin();
    const bool hasMoved = corner.x != memory.hoveredCorner.x || corner.y != memory.hoveredCorner.y;
    memory.hoveredCorner = corner;
    if (hasMoved) memory.hoveredSince = ImGui::GetTime();
    // A control that has been used needs no explaining, and its tooltip would hide what it did.
    if (ImGui::IsItemActive()) memory.hoveredSince = HUGE_VAL;
    return ImGui::GetTime() - memory.hoveredSince > patience;
}

void showTooltip(std::string_view text) {
    showTooltip("", "", text);
}

void showTooltip(std::string_view title, std::string_view key, std::string_view help) {
    if (!wantsTooltip()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::BeginTooltip();
    const float width = scaled(340);
    if (!title.empty()) showText(title, colour::text, width);
    if (!key.empty()) {
        ImGui::SameLine(0, scaled(12));
        showText(key, colour::accent, width);
    }
    if (!help.empty()) showText(help, title.empty() ? colour::text : colour::dimText, width);
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

void showHeading(std::string_view title) {
    const bool isFirst = ImGui::GetCursorPosY() < ImGui::GetFrameHeight();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, sizeOf(Font::Text) + scaled(isFirst ? 2 : 11)});
    const Rect place = Rect::ofLastItem();
    const float middle = std::round(place.bottom - sizeOf(Font::Text) / 2 - scaled(1));
    drawText({place.left, middle}, title, colour::accent, Font::Text, {0, 0.5F});
    fillRect({place.left + widthOf(title) + scaled(8), middle, place.right, middle + scaled(1)}, colour::line);
}

void showLabel(std::string_view label) {
    const float width = std::round(std::clamp(0.37F * ImGui::GetContentRegionAvail().x, scaled(104), scaled(170)));
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    const Rect place = Rect::ofLastItem();
    drawText({place.left, place.centre().y}, fitted(label, width - scaled(2)), colour::text, Font::Text, {0, 0.5F});
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(-1);
}

void showFigure(std::string_view label, std::string_view value) {
    const float left = ImGui::GetCursorPosX();
    showText(label, colour::dimText);
    ImGui::SameLine(left + scaled(112));
    showText(value);
    noteControl(label, value);
}

void showProgressBar(std::optional<double> share, double seconds) {
    constexpr double runnerLength = 0.25;
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, scaled(6)});
    const Rect bar = Rect::ofLastItem();
    fillRect(bar, colour::hovered, scaled(3));
    const double start = share ? 0 : (1 - runnerLength) * (0.5 - 0.5 * std::cos(2 * seconds));
    const auto at = [&bar](double part) {
        return bar.left + static_cast<float>(std::clamp(part, 0.0, 1.0)) * bar.width();
    };
    fillRect({at(start), bar.top, at(start + share.value_or(runnerLength)), bar.bottom}, colour::accent, scaled(3));
}

std::string asLabel(std::string_view text) {
    std::string label;
    for (const char c : printable(text)) {
        if (c == '#' && label.ends_with('#')) label += "\u200B";  // A space of no width.
        label += c;
    }
    return label;
}

// ---- Buttons and lists

ImVec2 sizeOf(const ButtonLook& look) {
    const float icon = look.icon != Icon::None ? sizeOf(Font::Icons) : 0;
    const float gap = icon > 0 && !look.text.empty() ? scaled(4) : 0;
    const float padding = scaled(look.text.empty() ? 5 : 10);
    return {look.size.x > 0 ? look.size.x : icon + gap + widthOf(look.text) + 2 * padding - gap,
            look.size.y > 0 ? look.size.y : ImGui::GetFrameHeight() + scaled(3)};
}

bool showButton(std::string_view name, const ButtonLook& look) {
    const bool pressed = ImGui::InvisibleButton(hidden(name).c_str(), sizeOf(look));
    noteControl(name, look.isLit ? "on" : look.text);
    const Rect place = Rect::ofLastItem();
    ImU32 fill = look.isFlat ? 0 : colour::field;
    if (ImGui::IsItemHovered()) fill = colour::hovered;
    if (look.isLit || ImGui::IsItemActive()) fill = colour::dimAccent;
    fillRect(place, fill, scaled(4));

    const ImVec2 middle = place.centre();
    const ImU32 iconInk = look.iconInk != 0 ? look.iconInk : colour::text;
    if (look.hasTextBelow) {
        drawIcon({middle.x, middle.y - scaled(7)}, look.icon, iconInk);
        drawText({middle.x, middle.y + scaled(11)}, look.text, look.isLit ? colour::text : colour::dimText,
                 Font::Small, {0.5F, 0.5F});
        return pressed;
    }
    const float icon = look.icon != Icon::None ? sizeOf(Font::Icons) : 0;
    const float gap = icon > 0 && !look.text.empty() ? scaled(4) : 0;
    const float left = middle.x - (icon + 2 * gap + widthOf(look.text)) / 2;
    if (icon > 0) drawIcon({left + icon / 2, middle.y}, look.icon, iconInk);
    drawText({left + icon + gap, middle.y}, look.text, colour::text, Font::Text, {0, 0.5F});
    return pressed;
}

bool showRow(std::string_view name, ImVec2 size, bool isSelected) {
    const bool pressed = ImGui::InvisibleButton("row", {std::max(size.x, 1.0F), size.y});
    noteControl(name, isSelected ? "on" : "");
    if (isSelected || ImGui::IsItemHovered())
        fillRect(Rect::ofLastItem(), isSelected ? colour::dimAccent : colour::field, scaled(4));
    return pressed;
}

std::optional<std::size_t> chooseAmong(std::string_view name, std::span<const std::string> choices,
                                       std::string_view shown) {
    std::optional<std::size_t> chosen;
    if (!ImGui::BeginCombo(hidden(name).c_str(), asLabel(shown).c_str(), ImGuiComboFlags_HeightLarge)) {
        noteControl(name, shown);
        return chosen;
    }
    for (std::size_t i = 0; i < choices.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::Selectable(asLabel(choices[i]).c_str(), choices[i] == shown)) chosen = i;
        noteControl("choice " + choices[i]);
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return chosen;
}

// ---- Text fields

bool editText(std::string_view name, std::string& text, const char* hint, ImGuiInputTextFlags flags) {
    std::array<char, 1024> buffer{};
    text.copy(buffer.data(), buffer.size() - 1);
    const bool outcome = ImGui::InputTextWithHint(hidden(name).c_str(), hint, buffer.data(), buffer.size(),
                                                  flags | ImGuiInputTextFlags_AutoSelectAll);
    text = buffer.data();
    noteControl(name, text);
    return outcome;
}

std::optional<std::string> TextField::show(std::string_view name, const std::string& value) {
    if (!editing_) text_ = value;
    const bool entered = editText(name, text_, "", ImGuiInputTextFlags_EnterReturnsTrue);
    editing_ = ImGui::IsItemActive();
    return entered ? std::optional(text_) : std::nullopt;
}

}  // namespace ember::ui
