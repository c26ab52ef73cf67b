#pragma once

#include "os/user_folders.h"

namespace ember::os {

// The folder of an installed Golly that holds its Patterns and Rules.
inline std::optional<std::filesystem::path> gollyFolder() {
    for (const std::filesystem::path& place : placesOfGolly()) {
        std::error_code ignored;
        if (place.has_root_directory() && std::filesystem::is_directory(place / "Patterns", ignored)) return place;
    }
    return std::nullopt;
}

// Where an installed Golly keeps rules: the user's own first, and then those that it came with.
inline std::vector<std::filesystem::path> gollyRuleFolders() {
    std::vector<std::filesystem::path> folders;
    for (const std::optional<std::filesystem::path>& golly : {usersGollyFolder(), gollyFolder()}) {
        std::error_code ignored;
        if (golly && std::filesystem::is_directory(*golly / "Rules", ignored)) folders.push_back(*golly / "Rules");
    }
    return folders;
}

}  // namespace ember::os
