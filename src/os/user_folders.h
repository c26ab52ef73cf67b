#pragma once

#include <filesystem>
#include <optional>

namespace ember::os {

// emberlife's folder under XDG_CONFIG_HOME, else under ~/.config. It may not exist yet.
std::optional<std::filesystem::path> configFolder();
// The same under XDG_STATE_HOME, else under ~/.local/state.
std::optional<std::filesystem::path> stateFolder();

}  // namespace ember::os
