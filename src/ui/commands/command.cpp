#include "ui/commands/command.h"

#include <algorithm>
#include <cctype>

#include "core/text.h"

namespace ember::ui {

const std::vector<Command>& commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> found;
        for (const Menu& menu : menus()) {
            for (const std::vector<Command>& group : menu.groups)
                found.insert(found.end(), group.begin(), group.end());
        }
        return found;
    }();
    return all;
}

const Command& commandNamed(std::string_view name) {
    const auto found = std::ranges::find(commands(), name, &Command::name);
    return commands().at(found - commands().begin());
}

std::string whyNot(const UiState& state, const Command& command) {
    return command.whyNot != nullptr ? command.whyNot(state) : "";
}

bool isOn(const UiState& state, const Command& command) {
    return command.isOn != nullptr && command.isOn(state);
}

void runCommand(UiState& state, const Command& command) {
    std::string obstacle = whyNot(state, command);
    if (obstacle.empty()) return command.run(state);
    state.tell(std::move(obstacle));
}

bool pressKey(UiState& state, std::string_view key) {
    if (key.empty()) return false;
    for (const Command& command : commands()) {
        if (std::ranges::count(split(command.keys, ' '), key) == 0) continue;
        runCommand(state, command);
        return true;
    }
    // Shift changes nothing about a key that has no command of its own with it.
    return consumePrefix(key, "shift+") && pressKey(state, key);
}

std::string keyLabelOf(const Command& command) {
    std::string label(command.keys.substr(0, command.keys.find(' ')));
    if (label == "escape") return "Esc";
    if (label == ".") return "Dot";
    for (std::size_t i = 0; i < label.size(); ++i) {
        const bool startsWord = i == 0 || label[i - 1] == '+';
        if (startsWord) label[i] = static_cast<char>(std::toupper(label[i]));
    }
    return label;
}

Remedy remedyBy(std::string label, std::string_view name) {
    return {std::move(label), [&command = commandNamed(name)](UiState& state) { runCommand(state, command); }};
}

}  // namespace ember::ui
