// Controls that know nothing of Life.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "ui/toolkit/drawing.h"

namespace ember::ui {

// Begins a window that fills a fixed place and draws no background. ImGui::End ends it.
void beginDocked(const char* name, const Rect& place, ImVec2 padding);
// Begins a window that floats over the picture, with `pivot` of it at `at`. A side of 0 fits the contents.
void beginFloating(const char* name, ImVec2 at, ImVec2 pivot, ImVec2 size, bool takesClicks = true);
// Begins a modal dialog in the middle of the window, if it has been opened. ImGui::EndPopup ends it.
bool beginDialog(const char* name, ImVec2 size);

// Greys out the controls of a scope.
class DisabledIf {
public:
    explicit DisabledIf(bool isDisabled) { ImGui::BeginDisabled(isDisabled); }
    DisabledIf(const DisabledIf&) = delete;
    DisabledIf& operator=(const DisabledIf&) = delete;
    ~DisabledIf() { ImGui::EndDisabled(); }
};

// Names the item before, so that tests and the manual's script can find it and read what it says.
void noteControl(std::string_view name, std::string_view text = {});
void noteControl(std::string_view name, const Rect& place, std::string_view text);
// Whether this key, as platform::InputEvent names it, is down in this pass.
bool isKeyDown(std::string_view key);

// Wrapped to this width, or else to the rest of the line. It is never read as a format string.
void showText(std::string_view text, ImU32 ink = colour::text, std::optional<float> width = {});
// Whether the pointer has rested on the item before, so that its tooltip is due.
bool wantsTooltip();
void showTooltip(std::string_view text);
// A tooltip with a first line, a key beside that, and more below.
void showTooltip(std::string_view title, std::string_view key, std::string_view help);
void showHeading(std::string_view title);
// Starts a row with its label. The next control fills the rest.
void showLabel(std::string_view label);
void showFigure(std::string_view label, std::string_view value);
// A bar that fills up, or one that only shows life if the share is not known.
void showProgressBar(std::optional<double> share, double seconds);
// Users' text for an ImGui label, which would hide whatever follows a ## in it.
std::string asLabel(std::string_view text);

struct ButtonLook {
    Icon icon = Icon::None;
    std::string_view text;
    ImVec2 size;  // A side of 0 fits the contents.
    bool isLit = false;
    bool isFlat = false;        // Whether it has a background only while it is lit or hovered.
    bool hasTextBelow = false;  // In small letters. Otherwise the text is beside the icon.
    ImU32 iconInk = 0;          // 0 takes that of the text.
};
ImVec2 sizeOf(const ButtonLook& look);
// `name` identifies it, and is not shown.
bool showButton(std::string_view name, const ButtonLook& look);
// A row of a list, whose contents the caller draws in `Rect::ofLastItem`. Returns whether it was clicked.
bool showRow(std::string_view name, ImVec2 size, bool isSelected = false);

// A drop-down list. Returns the index of the choice that is picked, if one is. `shown` is what it says while
// closed.
std::optional<std::size_t> chooseAmong(std::string_view name, std::span<const std::string> choices,
                                       std::string_view shown);

// A text field. Returns whether the text has changed, or with ImGuiInputTextFlags_EnterReturnsTrue, whether Enter
// was pressed.
bool editText(std::string_view name, std::string& text, const char* hint = "", ImGuiInputTextFlags flags = 0);

// A text field that shows a value until the user edits it.
class TextField {
public:
    // Returns what was typed, once Enter is pressed.
    std::optional<std::string> show(std::string_view name, const std::string& value);
    // What is being typed. Empty unless the field has the keyboard.
    std::optional<std::string> draft() const { return editing_ ? std::optional(text_) : std::nullopt; }

private:
    std::string text_;
    bool editing_ = false;
};

// Calls `showItem` for those of so many rows of equal height that are in sight.
template <class Function>
void showVisibleRows(std::size_t count, Function showItem) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            showItem(static_cast<std::size_t>(i));
            ImGui::PopID();
        }
    }
}

}  // namespace ember::ui
