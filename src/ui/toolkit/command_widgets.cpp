#include "ui/toolkit/command_widgets.h"

#include "ui/commands/plain_words.h"

namespace ember::ui {
namespace {

void runLater(UiState& state, const Command& command) {
    state.later([&command](UiState& s) { runCommand(s, command); });
}

std::string helpOn(const UiState& state, const Command& command) {
    const std::string obstacle = whyNot(state, command);
    return obstacle.empty() ? std::string(command.help) : asSentence(obstacle);
}

}  // namespace

void showCommandButton(UiState& state, std::string_view name, ButtonLook look) {
    const Command& command = commandNamed(name);
    if (look.icon == Icon::None && look.text.empty()) look.text = command.label;
    look.isLit |= isOn(state, command);
    const DisabledIf disabled(!whyNot(state, command).empty());
    if (showButton(name, look)) runLater(state, command);
    showCommandTooltip(state, command);
}

void showCommandMenuItem(UiState& state, const Command& command) {
    const DisabledIf disabled(!whyNot(state, command).empty());
    if (ImGui::MenuItem(std::string(command.label).c_str(), keyLabelOf(command).c_str(), isOn(state, command)))
        runLater(state, command);
    noteControl(fmt::format("item {}", command.name), keyLabelOf(command));
    if (wantsTooltip()) showTooltip(helpOn(state, command));
}

void showCommandTooltip(const UiState& state, const Command& command) {
    if (wantsTooltip()) showTooltip(command.label, keyLabelOf(command), helpOn(state, command));
}

}  // namespace ember::ui
