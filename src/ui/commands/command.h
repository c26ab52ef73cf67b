// The one table of what the user can do in the window. Menus, keys, buttons, tooltips, the finder, the list of keys
// and the tests all work from it.
#pragma once

#include "ui/ui_state.h"

namespace ember::ui {

struct Command {
    std::string_view name;  // What the code calls it.
    // As platform::InputEvent names them, with blanks between. The first is the one that is shown.
    std::string_view keys;
    std::string_view label;  // In its menu.
    std::string_view help;   // Whole sentences.
    void (*run)(UiState&);

    // Why it cannot be used just now, or nothing if it can. Its controls are greyed meanwhile.
    std::string (*whyNot)(const UiState&) = nullptr;
    // For a command that switches something on. Its controls are lit or ticked meanwhile.
    bool (*isOn)(const UiState&) = nullptr;
};

struct Menu {
    std::string_view title;
    std::vector<std::vector<Command>> groups;  // A line is drawn between them.
};

// Every command is in exactly one menu.
const std::vector<Menu>& menus();
const std::vector<Command>& commands();
// The name must be one of theirs.
const Command& commandNamed(std::string_view name);

std::string whyNot(const UiState& state, const Command& command);
bool isOn(const UiState& state, const Command& command);
// Runs the command, or says why it cannot be used.
void runCommand(UiState& state, const Command& command);
// Runs the command that has this key, if one has. Returns whether one had.
bool pressKey(UiState& state, std::string_view key);
// The command's first key as it is printed on a keyboard: "Ctrl+Z". Empty if it has none.
std::string keyLabelOf(const Command& command);
// A button that runs the named command.
Remedy remedyBy(std::string label, std::string_view name);

}  // namespace ember::ui
