// Windows' own API. The program's manifest makes UTF-8 its code page, so narrow strings are UTF-8 there too.
// Paths are tested with `has_root_directory`, because MinGW's `is_absolute` is false for one on a network share.
#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <filesystem>
#include <string>

namespace ember::os {

inline std::wstring widened(std::string_view text) {
    const auto bytes = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), bytes, wide.data(), bytes));
    return wide;
}

inline std::filesystem::path pathOfThisProgram() {
    constexpr DWORD longestPath = 32'768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return path;
}

}  // namespace ember::os
