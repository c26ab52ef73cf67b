#include "capture/frame_names.h"

#include <filesystem>

#include "core/text.h"

namespace ember::capture {
namespace {

std::size_t lengthOfFileName(const std::string& path) {
    return std::filesystem::path(path).filename().string().size();
}

}  // namespace

Result<FrameNames> FrameNames::parse(const std::string& pattern) {
    FrameNames names;
    names.before_ = pattern;
    const std::size_t fileName = pattern.size() - lengthOfFileName(pattern);
    for (auto at = pattern.find('%', fileName); at != std::string::npos; at = pattern.find('%', at + 1)) {
        const bool padded = pattern[at + 1] == '0' && isDigit(pattern[at + 2]);
        const std::size_t letter = at + (padded ? 3 : 1);
        if (pattern[letter] != 'd') continue;
        const bool startsWord = !padded && isLower(pattern[letter + 1]);  // As in "100%done".
        if (startsWord) continue;
        if (names.numbered()) return badInput("{} has two places for the frame's number", pattern);
        names.before_ = pattern.substr(0, at);
        names.after_ = pattern.substr(letter + 1);
        names.digits_ = padded ? std::max(pattern[at + 2] - '0', 1) : 1;
    }
    return names;
}

std::string FrameNames::nameOf(std::int64_t frame) const {
    return numbered() ? fmt::format("{}{:0{}}{}", before_, frame, digits_, after_) : before_;
}

std::optional<std::int64_t> FrameNames::numberIn(std::string_view fileName) const {
    const std::size_t start = lengthOfFileName(before_);
    if (!numbered() || fileName.size() <= start + after_.size()) return std::nullopt;
    return parseNumber<std::int64_t>(fileName.substr(start, fileName.size() - start - after_.size()));
}

}  // namespace ember::capture
