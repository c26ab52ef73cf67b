#include "ui/dialogs/folder_listing.h"

#include <algorithm>

#include "core/text.h"
#include "editor/pattern_catalogue.h"
#include "os/user_folders.h"
#include "render/geometry/mesh_file.h"

namespace ember::ui {
namespace {

namespace fs = std::filesystem;

bool endsInOneOf(const fs::path& path, std::initializer_list<std::string_view> endings) {
    const std::string name = lowerCase(path.filename().string());
    return std::ranges::any_of(endings, [&name](std::string_view ending) { return name.ends_with(ending); });
}

bool isPatternFile(const fs::path& path) {
    return editor::namesPattern(path) || endsInOneOf(path, {".raw", ".raw.gz"});
}
bool isSceneFile(const fs::path& path) {
    return endsInOneOf(path, {".toml", ".toml.gz"});
}
bool isPictureOrVideo(const fs::path& path) {
    return endsInOneOf(path, {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".mp4", ".mkv", ".webm", ".mov"});
}
bool isMeshFile(const fs::path& path) {
    return render::namesMesh(path.string());
}
bool isRuleFile(const fs::path& path) {
    return endsInOneOf(path, {".rule"});
}
bool canBeOpened(const fs::path& path) {
    return isPatternFile(path) || isSceneFile(path) || isPictureOrVideo(path) || isMeshFile(path) ||
           isRuleFile(path);
}

}  // namespace

Result<std::vector<FolderEntry>> listFolder(const fs::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.')) entries.push_back({!entry->is_directory(ignored), name});
    }
    if (error) return badInput("cannot list {}: {}", quote(folder.string()), error.message());
    std::ranges::sort(entries, {},
                      [](const FolderEntry& entry) { return std::pair(entry.isFile, lowerCase(entry.name)); });
    return entries;
}

std::span<const FileKind> kindsToOpen() {
    static constexpr std::array<FileKind, 7> kinds{{{"All that can be opened", canBeOpened},
                                                    {"Patterns", isPatternFile},
                                                    {"Scenes", isSceneFile},
                                                    {"Pictures and videos", isPictureOrVideo},
                                                    {"Meshes", isMeshFile},
                                                    {"Rule tables", isRuleFile},
                                                    {"All files", [](const fs::path& /*path*/) { return true; }}}};
    return kinds;
}

std::span<const FileKind> kindsToSave() {
    static constexpr std::array<FileKind, 5> kinds{{{"Scene: cells and look (.toml)", isSceneFile, ".toml"},
                                                    {"Pattern as RLE (.rle)", isPatternFile, ".rle"},
                                                    {"Pattern as macrocell (.mc)", isPatternFile, ".mc"},
                                                    {"Pattern as text (.cells)", isPatternFile, ".cells"},
                                                    {"One pixel a cell (.png)", isPictureOrVideo, ".png"}}};
    return kinds;
}

fs::path pathOfTyped(std::string_view name, const fs::path& folder) {
    // Windows' "Copy as path" puts it in quotes.
    if (name.size() > 2 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
    const std::optional<fs::path> home = os::homeFolder();
    if (!home || name.empty() || *fs::path(name).begin() != "~") return folder / name;
    return home->string() + std::string(name.substr(1));
}

}  // namespace ember::ui
