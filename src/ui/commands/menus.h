// The parts of the table of commands. Each file holds the commands of its menus, with what they do.
#pragma once

#include "ui/commands/command.h"

namespace ember::ui {

Menu fileMenu();
Menu editMenu();
Menu arrangeMenu();
Menu runMenu();
Menu worldMenu();
Menu viewMenu();
Menu recordMenu();
Menu helpMenu();

// A command that only passes a request on.
template <Request Wanted>
void ask(UiState& state) {
    state.request = Wanted;
}

// The same, for a field in a tab of the inspector.
template <Tab Where, Request Wanted>
void askIn(UiState& state) {
    state.showTab(Where);
    state.request = Wanted;
}

// Multiplies a number, and keeps it within the setting's range.
void scaleSetting(const UiState& state, std::string_view name, double factor);

// For `Command::whyNot`.
inline std::string unless(bool possible, std::string_view obstacle) {
    return possible ? "" : std::string(obstacle);
}

}  // namespace ember::ui
