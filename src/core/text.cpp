#include "core/text.h"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>

namespace ember {

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (isUpper(c)) c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

bool consumePrefix(std::string_view& text, std::string_view prefix) {
    if (lowerCase(text.substr(0, prefix.size())) != prefix) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t best = std::min({row[i] + 1, row[i - 1] + 1, diagonal + (c == to[i - 1] ? 0 : 1)});
            diagonal = std::exchange(row[i], best);
        }
    }
    return row.back();
}

std::string printable(std::string_view text) {
    std::string safe(text);
    std::ranges::replace(safe, '\t', ' ');
    std::ranges::replace_if(
        safe, [](unsigned char c) { return c < ' ' || c == 127; }, '?');
    return safe;
}

Result<std::size_t> choiceAmong(std::string_view what, std::string_view text,
                                std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, lowerCase(trimmed(text)));
    if (found == names.end())
        return badInput("{} must be one of {}, not {}", what, fmt::join(names, ", "), quote(text));
    return static_cast<std::size_t>(found - names.begin());
}

std::string asUtf8(std::string_view text) {
    std::string result(2 * text.size(), '\0');
    for (const char* encoding : {"UTF-8", "ISO-8859-1"}) {
        const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", encoding), iconv_close);
        char* from = const_cast<char*>(text.data());
        char* to = result.data();
        std::size_t unread = text.size();
        std::size_t room = result.size();
        iconv(converter.get(), &from, &unread, &to, &room);
        if (unread == 0) return result.substr(0, result.size() - room);
    }
    return {};
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 100;
    const std::string escaped = fmt::format("{:?}", text.substr(0, longest));
    return fmt::format("'{}{}'", escaped.substr(1, escaped.size() - 2), text.size() > longest ? "..." : "");
}

}  // namespace ember
