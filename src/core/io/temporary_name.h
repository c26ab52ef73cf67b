#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <random>

namespace ember {

// A random name for a hidden file in `folder`. Nothing is created.
inline std::filesystem::path temporaryNameIn(const std::filesystem::path& folder) {
    return folder / fmt::format(".emberlife-{:08x}.tmp", std::random_device()());
}

// The same in the system's folder for temporary files.
inline std::filesystem::path temporaryName() {
    std::error_code ignored;
    return temporaryNameIn(std::filesystem::temp_directory_path(ignored));
}

}  // namespace ember
