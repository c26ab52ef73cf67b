#include "core/rules/tables/rule_lines.h"

#include "core/text.h"

namespace ember {

std::vector<std::string_view> wordsOfRuleLine(std::string_view line, std::string_view separators) {
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= line.size(); ++end) {
        if (end < line.size() && !isBlank(line[end]) && separators.find(line[end]) == std::string_view::npos)
            continue;
        if (end > start) words.push_back(line.substr(start, end - start));
        start = end + 1;
    }
    return words;
}

std::optional<std::string_view> valueOfRuleLine(std::string_view line, std::string_view key) {
    if (!consumePrefix(line, key)) return std::nullopt;
    line = trimmed(line);
    if (!consumePrefix(line, ":") && !consumePrefix(line, "=")) return std::nullopt;
    return trimmed(line);
}

}  // namespace ember
