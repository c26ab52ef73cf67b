#pragma once

#include <array>
#include <optional>

#include "engine/setting.h"

namespace ember::ui {

// Wrapped, and never read as a format string.
void showText(std::string_view text);
// For the item before.
void showTooltip(std::string_view text);

// The control that a setting's declaration implies, with its help as a tooltip. A right click resets it.
void showSetting(const engine::Setting& setting);

// A text field that shows a value until the user edits it.
class CommandField {
public:
    // Returns what was typed, once Enter is pressed.
    std::optional<std::string> show(const char* label, const std::string& value);

private:
    std::array<char, 256> text_{};
    bool editing_ = false;
};

}  // namespace ember::ui
