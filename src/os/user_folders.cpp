#include "os/user_folders.h"

#include <cstdlib>

namespace ember::os {

std::optional<std::filesystem::path> configFolder() {
    // The XDG specification says to ignore a relative path.
    const char* config = std::getenv("XDG_CONFIG_HOME");
    if (config != nullptr && config[0] == '/') return std::filesystem::path(config) / "emberlife";
    const char* home = std::getenv("HOME");
    if (home != nullptr && home[0] == '/') return std::filesystem::path(home) / ".config/emberlife";
    return std::nullopt;
}

}  // namespace ember::os
