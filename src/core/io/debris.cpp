#include "core/io/debris.h"

#include <algorithm>
#include <array>

#include "core/io/byte_reader.h"

namespace ember {
namespace {

struct Debris {
    std::string_view bytes;
    std::string_view meaning;
};

constexpr char dosEndOfFile = '\x1A';
constexpr std::size_t longestDebris = 3;
constexpr auto knownDebris = std::to_array<Debris>({
    {{&dosEndOfFile, 1}, " "},
    {"\xA0", " "},     // No-break space, in Latin-1
    {"\u00A0", " "},   // No-break space
    {"\u202F", " "},   // Narrow no-break space
    {"\u2002", " "},   // En space
    {"\u2003", " "},   // Em space
    {"\u2007", " "},   // Figure space
    {"\u2009", " "},   // Thin space
    {"\u200A", " "},   // Hair space
    {"\u3000", " "},   // Ideographic space
    {"\u2212", "-"},   // Minus sign
    {"\u2028", "\n"},  // Line separator
    {"\u00AD", ""},    // Soft hyphen
    {"\u200B", ""},    // Zero-width space
    {"\u200C", ""},    // Zero-width non-joiner
    {"\u200D", ""},    // Zero-width joiner
    {"\u200E", ""},    // Left-to-right mark
    {"\u2060", ""},    // Word joiner
    {"\uFEFF", ""},    // Byte order mark
});

class DebrisFilter {
public:
    Status operator()(ByteReader& input, std::string& output) {
        const std::string_view text = input.ahead(longestDebris);
        const auto mayBeDebris = [](char c) { return !isAscii(c) || c == dosEndOfFile; };
        const std::size_t plain = std::ranges::find_if(text, mayBeDebris) - text.begin();
        const auto startsText = [text](const Debris& debris) { return text.starts_with(debris.bytes); };
        const bool mayReplace = plain == 0 && followsAscii_ && !isInComment() && droppedInARow_ < mostDroppedInARow;
        const auto debris = mayReplace ? std::ranges::find_if(knownDebris, startsText) : knownDebris.end();
        if (debris != knownDebris.end()) {
            output += debris->meaning;
            input.skip(debris->bytes.size());
            noteLineStart(debris->meaning);
            droppedInARow_ = debris->meaning.empty() ? droppedInARow_ + 1 : 0;
            return {};
        }
        const std::string_view kept = text.substr(0, std::max<std::size_t>(plain, 1));
        output += kept;
        followsAscii_ = isAscii(kept.back());
        noteLineStart(kept);
        input.skip(kept.size());
        droppedInARow_ = 0;
        return {};
    }

private:
    // An endless run of invisible characters must reach the reader, which refuses it.
    static constexpr int mostDroppedInARow = 8;

    static bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

    // A name, an author or a comment is the user's own text, and stays as it is.
    bool isInComment() const {
        const auto startsLine = [this](std::string_view mark) { return lineStart_.starts_with(mark); };
        return std::ranges::any_of(std::array{"#N ", "#O ", "#C ", "#c ", "#D ", "!"}, startsLine);
    }

    void noteLineStart(std::string_view passed) {
        constexpr std::size_t longestMark = 3;
        if (const std::size_t lineEnd = passed.find_last_of("\r\n"); lineEnd != std::string_view::npos) {
            lineStart_.clear();
            passed.remove_prefix(lineEnd + 1);
        }
        lineStart_ += passed.substr(0, longestMark - lineStart_.size());
    }

    std::string lineStart_;
    bool followsAscii_ = true;
    int droppedInARow_ = 0;
};

}  // namespace

ByteSource withoutDebris(ByteSource text) {
    return translated(std::move(text), DebrisFilter());
}

}  // namespace ember
