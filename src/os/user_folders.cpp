#include "os/user_folders.h"

#include <cstdlib>

namespace ember::os {
namespace {

std::optional<std::filesystem::path> folderUnder(const char* variable, const char* belowHome) {
    // The XDG specification says to ignore a relative path.
    const char* chosen = std::getenv(variable);
    if (chosen != nullptr && chosen[0] == '/') return std::filesystem::path(chosen) / "emberlife";
    const char* home = std::getenv("HOME");
    if (home != nullptr && home[0] == '/') return std::filesystem::path(home) / belowHome / "emberlife";
    return std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> configFolder() {
    return folderUnder("XDG_CONFIG_HOME", ".config");
}

std::optional<std::filesystem::path> stateFolder() {
    return folderUnder("XDG_STATE_HOME", ".local/state");
}

}  // namespace ember::os
