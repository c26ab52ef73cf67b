// What the file dialog lists.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/result.h"

namespace ember::ui {

struct FolderEntry {
    bool isFile = false;
    std::string name;
};

// Folders first, and then by name. Hidden files are left out.
Result<std::vector<FolderEntry>> listFolder(const std::filesystem::path& folder);

// A kind of file, as the dialog's filter offers it.
struct FileKind {
    std::string_view title;
    bool (*includes)(const std::filesystem::path&);
    std::string_view extension;  // For one that can be saved.
};
std::span<const FileKind> kindsToOpen();
std::span<const FileKind> kindsToSave();

// The file that a typed name stands for. As in a shell, it may be in quotes, and a leading ~ is the home folder.
std::filesystem::path pathOfTyped(std::string_view name, const std::filesystem::path& folder);

}  // namespace ember::ui
