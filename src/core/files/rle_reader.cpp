#include <algorithm>

#include "core/files/rle.h"
#include "core/files/run_decoder.h"
#include "core/limits.h"
#include "core/text.h"

namespace ember {
namespace {

// Removes `key =` from the front of a header, with the blanks and commas round it.
bool consumeKey(std::string_view& text, std::string_view key) {
    std::string_view rest = text.substr(std::min(text.find_first_not_of(" \t,"), text.size()));
    if (!consumePrefix(rest, key)) return false;
    rest = trimmed(rest);
    if (!consumePrefix(rest, "=")) return false;
    text = trimmed(rest);
    return true;
}

std::optional<std::int64_t> consumeNumber(std::string_view& text) {
    const std::size_t length = std::min(text.find_first_not_of("+-0123456789"), text.size());
    const auto number = parseNumber<std::int64_t>(text.substr(0, length));
    text.remove_prefix(length);
    return number;
}

// Whether a line after the '!' is more cells or another pattern's header, and not the prose that may stand there.
bool looksLikeMoreRle(std::string_view line) {
    if (consumeKey(line, "x")) return consumeNumber(line) && consumeKey(line, "y");
    const bool hasOnlyTokens =
        line.find_first_not_of("0123456789bo.$!ABCDEFGHIJKLMNOPQRSTUVWX") == std::string_view::npos;
    return hasOnlyTokens && line.find_first_of("o$") != std::string_view::npos &&
           line.find_first_of("0123456789$!") != std::string_view::npos;
}

class RleReader {
public:
    explicit RleReader(TextReader& text)
        : text_(text), decoder_(text, 'p', [this](int state) { return pattern_.stateOf(state); }) {}

    Result<Pattern> read(const RuleContext& rules) {
        pattern_.ruleContext = rules;
        bool sawPattern = false;
        for (text_.skipBlanks(); text_.peek() != TextReader::end && !decoder_.finished(); text_.skipBlanks()) {
            place_ = text_.place();
            if (text_.peek() == '#') {
                TRY(readComment(text_.line()));
                continue;
            }
            if (text_.peek() == '!' && !sawPattern) {
                pattern_.info.addComment(text_.line().substr(1));
                continue;
            }
            const bool isHeader = !sawPattern && startsWithRleHeader(text_.lookAhead());
            sawPattern = true;
            TRY(isHeader ? readHeader(text_.line()) : decoder_.decodeLine());
        }
        if (!sawPattern) return text_.errorHere("the file holds no pattern");
        if (!decoder_.finished() && decoder_.countPending()) return text_.unexpected("after a count");
        decoder_.finished() ? warnOfFurtherCells() : warnOfMissingEnd();
        pattern_.cells = decoder_.takeCells();
        return pattern_;
    }

private:
    void warnOfMissingEnd() {
        const Point cursor = decoder_.cursor();
        const Extent frame = pattern_.frame.value_or(Extent{});
        const bool fillsFrame = frame.area() > 0 && cursor == Point{frame.width, frame.height - 1};
        if (fillsFrame && !decoder_.endsInPrefix()) return;
        const std::string ofRows = cursor.y < frame.height ? fmt::format(" of {}", frame.height) : "";
        pattern_.warn(text_.describe(text_.place()),
                      fmt::format("the cells end in row {}{} with no '!', so the file may be cut short",
                                  cursor.y + 1, ofRows));
    }

    void warnOfFurtherCells() {
        // Only so much is looked at, because any amount of prose may follow.
        constexpr int mostLines = 100;
        for (int lines = 0; lines < mostLines && text_.peek() != TextReader::end; ++lines, text_.skipBlanks()) {
            const TextReader::Place place = text_.place();
            if (!looksLikeMoreRle(text_.line())) continue;
            pattern_.warn(text_.describe(place),
                          "more cells follow the '!' that ends the pattern, and are ignored");
            return;
        }
    }

    void setRule(std::string_view rule) { pattern_.setRule(rule, text_.describe(place_)); }

    Status readHeader(std::string_view line) {
        consumeKey(line, "x");
        const auto width = consumeNumber(line);
        const auto height = consumeKey(line, "y") ? consumeNumber(line) : std::nullopt;
        if (!width || !height)
            return text_.errorAt(place_, "an RLE header reads like 'x = 3, y = 3, rule = B3/S23'");
        const auto side = [](std::int64_t n) {
            return static_cast<int>(std::clamp<std::int64_t>(n, 0, limits::gridSide + 1));
        };
        pattern_.frame = {side(*width), side(*height)};

        if (line.find_first_of("$!") != std::string_view::npos)
            return text_.errorAt(place_, "the cells must start on a line of their own, after the header");
        const std::size_t ruleAt = lowerCase(line).find("rule");
        if (ruleAt == std::string::npos) return {};
        line.remove_prefix(ruleAt);
        if (!consumeKey(line, "rule")) return text_.errorAt(place_, "the header's rule lacks its '='");
        // Another field may follow the rule, and starts at the last comma or blank before its key. In a MAP rule,
        // though, '=' is the padding of base64.
        const std::size_t equals = line.find('=');
        if (equals != std::string_view::npos && !lowerCase(line).starts_with("map")) {
            line = line.substr(0, trimmed(line.substr(0, equals)).find_last_of(", \t"));
        }
        line = trimmed(line);
        if (line.ends_with(',')) line.remove_suffix(1);
        setRule(line);
        return {};
    }

    Status readPosition(std::string_view fields) {
        while (!trimmed(fields).empty()) {
            if (consumeKey(fields, "pos")) {
                const auto x = consumeNumber(fields);
                const bool hasComma = consumePrefix(fields, ",");
                fields = trimmed(fields);
                const auto y = hasComma ? consumeNumber(fields) : std::nullopt;
                if (!x || !y || !limits::isCoordinate(*x) || !limits::isCoordinate(*y)) {
                    return text_.errorAt(place_, "Pos needs two numbers of at most 18 digits, as in Pos=-5,7");
                }
                pattern_.position = {*x, *y};
            } else if (consumeKey(fields, "gen")) {
                pattern_.generation = consumeNumber(fields).value_or(-1);
                if (pattern_.generation < 0) return text_.errorAt(place_, "Gen must be from 0 to 2^63 - 1");
            } else {
                fields.remove_prefix(std::min(fields.find_first_of(" \t", 1), fields.size()));
            }
        }
        return {};
    }

    Status readComment(std::string_view line) {
        if (consumePrefix(line, "#cxrle")) return readPosition(line);
        // #R gives the rule, unless it holds only numbers. Some programs write a position there, which Golly
        // ignores.
        if (lowerCase(line).starts_with("#r ") &&
            line.find_first_not_of("+-0123456789 \t", 2) != std::string_view::npos) {
            setRule(line.substr(2));
        } else {
            pattern_.info.addHashLine(line);
        }
        return {};
    }

    TextReader& text_;
    RunDecoder decoder_;
    Pattern pattern_;
    TextReader::Place place_{};
};

}  // namespace

bool startsWithRleHeader(std::string_view text) {
    return consumeKey(text, "x");
}

Result<Pattern> readRle(TextReader& text, const RuleContext& rules) {
    return RleReader(text).read(rules);
}

}  // namespace ember
