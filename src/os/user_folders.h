#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace ember::os {

// emberlife's folder under XDG_CONFIG_HOME, else under ~/.config. It may not exist yet.
std::optional<std::filesystem::path> configFolder();
// The same under XDG_STATE_HOME, else under ~/.local/state.
std::optional<std::filesystem::path> stateFolder();
// The same under XDG_DATA_HOME, else under ~/.local/share.
std::optional<std::filesystem::path> dataFolder();
std::optional<std::filesystem::path> homeFolder();
// The folder of an installed Golly that holds its Patterns and Rules, looked for under XDG_DATA_HOME and
// XDG_DATA_DIRS.
std::optional<std::filesystem::path> gollyFolder();
// Where an installed Golly keeps rules: the user's own first, and then those that it came with.
std::vector<std::filesystem::path> gollyRuleFolders();

}  // namespace ember::os
