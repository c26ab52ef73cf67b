#include "core/files/pattern.h"

#include "core/text.h"

namespace ember {

void PatternInfo::addHashLine(std::string_view line) {
    if (name.empty() && consumePrefix(line, "#n ")) {
        name = trimmed(line);
    } else if (author.empty() && consumePrefix(line, "#o ")) {
        author = trimmed(line);
    } else {
        const bool tagged =
            line.size() >= 2 && (isLower(line[1]) || isUpper(line[1])) && (line.size() == 2 || isBlank(line[2]));
        addComment(line.substr(tagged ? 2 : 1));
    }
}

void PatternInfo::addComment(std::string_view text) {
    if (text.starts_with(' ')) text.remove_prefix(1);
    // A file of nothing but tiny comment lines would otherwise take many times its size in memory.
    constexpr std::size_t mostLines = 100'000;
    if (comments.size() < mostLines) {
        comments.emplace_back(text);
    } else {
        comments.back().append(" ").append(text);
    }
}

}  // namespace ember
