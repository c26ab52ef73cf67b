#include "os/user_folders.h"

#include <cstdlib>

#include "core/text.h"

namespace ember::os {
namespace {

// The XDG specification says to ignore a relative path.
std::optional<std::filesystem::path> absolutePathIn(const char* variable) {
    const char* path = std::getenv(variable);
    if (path != nullptr && path[0] == '/') return path;
    return std::nullopt;
}

std::optional<std::filesystem::path> folderUnder(const char* variable, const char* belowHome, const char* program) {
    if (const auto chosen = absolutePathIn(variable)) return *chosen / program;
    if (const auto home = homeFolder()) return *home / belowHome / program;
    return std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> configFolder() {
    return folderUnder("XDG_CONFIG_HOME", ".config", "emberlife");
}

std::optional<std::filesystem::path> stateFolder() {
    return folderUnder("XDG_STATE_HOME", ".local/state", "emberlife");
}

std::optional<std::filesystem::path> dataFolder() {
    return folderUnder("XDG_DATA_HOME", ".local/share", "emberlife");
}

std::optional<std::filesystem::path> homeFolder() {
    return absolutePathIn("HOME");
}

std::vector<std::filesystem::path> drives() {
    return {};
}

std::vector<std::filesystem::path> placesOfGolly() {
    std::vector<std::filesystem::path> places;
    if (const auto own = folderUnder("XDG_DATA_HOME", ".local/share", "golly")) places.push_back(*own);
    const std::string shared = absolutePathIn("XDG_DATA_DIRS").value_or("/usr/local/share:/usr/share").string();
    for (const std::string_view folder : split(shared, ':'))
        places.push_back(std::filesystem::path(folder) / "golly");
    return places;
}

std::optional<std::filesystem::path> usersGollyFolder() {
    const auto home = homeFolder();
    return home ? std::optional(*home / ".golly") : std::nullopt;
}

}  // namespace ember::os
