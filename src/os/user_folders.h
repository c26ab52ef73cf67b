#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace ember::os {

// emberlife's folder under XDG_CONFIG_HOME or ~/.config, and on Windows under APPDATA. It may not exist yet.
std::optional<std::filesystem::path> configFolder();
// The same under XDG_STATE_HOME or ~/.local/state, and on Windows under LOCALAPPDATA.
std::optional<std::filesystem::path> stateFolder();
// The same under XDG_DATA_HOME or ~/.local/share, and on Windows under APPDATA.
std::optional<std::filesystem::path> dataFolder();
std::optional<std::filesystem::path> homeFolder();
// Such as C:\. Empty where all folders have one root.
std::vector<std::filesystem::path> drives();

// The file of that name in `configFolder`, if there is one.
inline std::optional<std::filesystem::path> existingConfigFile(std::string_view name) {
    const auto folder = configFolder();
    std::error_code ignored;
    if (!folder || !std::filesystem::is_regular_file(*folder / name, ignored)) return std::nullopt;
    return *folder / name;
}

// Where Golly may be installed, and where it keeps the user's own files.
std::vector<std::filesystem::path> placesOfGolly();
std::optional<std::filesystem::path> usersGollyFolder();

}  // namespace ember::os
