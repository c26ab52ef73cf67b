#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace ember {

// A file of shaders/ or assets/, compiled into the binary.
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedFiles();

inline std::optional<std::string_view> embeddedFile(std::string_view path) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path == path) return file.bytes;
    }
    return std::nullopt;
}

}  // namespace ember
