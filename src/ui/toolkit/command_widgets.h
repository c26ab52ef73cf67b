// The commands of ui/commands/command.h as controls. Each is greyed while its command cannot be used.
#pragma once

#include "ui/commands/command.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {

// With no icon and no text in `look`, the button has the command's label. It is lit while the command is on.
void showCommandButton(UiState& state, std::string_view name, ButtonLook look = {});
void showCommandMenuItem(UiState& state, const Command& command);
// The command's label, key and help, as the tooltip of the item before.
void showCommandTooltip(const UiState& state, const Command& command);

}  // namespace ember::ui
