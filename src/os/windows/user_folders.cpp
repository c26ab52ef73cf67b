#include "os/user_folders.h"

#include <cstdlib>

#include "os/windows/win32.h"

namespace ember::os {
namespace {

std::optional<std::filesystem::path> folderUnder(const wchar_t* variable, const char* name) {
    const wchar_t* folder = _wgetenv(variable);
    if (folder == nullptr || !std::filesystem::path(folder).has_root_directory()) return std::nullopt;
    return std::filesystem::path(folder) / name;
}

}  // namespace

std::optional<std::filesystem::path> configFolder() {
    return folderUnder(L"APPDATA", "emberlife");
}

std::optional<std::filesystem::path> stateFolder() {
    return folderUnder(L"LOCALAPPDATA", "emberlife");
}

std::optional<std::filesystem::path> dataFolder() {
    return configFolder();
}

std::optional<std::filesystem::path> homeFolder() {
    return folderUnder(L"USERPROFILE", "");
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1) != 0) roots.emplace_back(std::string{letter, ':', '\\'});
    }
    return roots;
}

std::vector<std::filesystem::path> placesOfGolly() {
    std::vector<std::filesystem::path> places{pathOfThisProgram().parent_path() / "Golly"};
    if (const auto installed = folderUnder(L"ProgramFiles", "Golly")) places.push_back(*installed);
    return places;
}

std::optional<std::filesystem::path> usersGollyFolder() {
    return folderUnder(L"APPDATA", "Golly");
}

}  // namespace ember::os
