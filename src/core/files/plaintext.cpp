#include "core/files/plaintext.h"

#include <algorithm>
#include <set>

#include "core/limits.h"
#include "core/text.h"

namespace ember {
namespace {

// Only the first line that gives a field counts as that field. A later one is a comment.
Status readComment(TextReader& text, Pattern& pattern, std::set<std::string_view>& fieldsSeen) {
    const TextReader::Place place = text.place();
    const std::string line = text.line();
    std::string_view rest = trimmed(std::string_view(line).substr(1));
    const auto givesField = [&](std::string_view field) {
        return !fieldsSeen.contains(field) && consumePrefix(rest, field) && fieldsSeen.insert(field).second;
    };
    if (line[0] == '#') {
        const std::string keyword = lowerCase(trimmed(line.substr(0, 3)));
        if (keyword == "#p" || keyword == "#r")
            return text.errorAt(place, "this line belongs to Life 1.05; start the file with #Life 1.05");
        pattern.info.addHashLine(line);
    } else if (givesField("name:")) {
        pattern.info.name = trimmed(rest);
    } else if (givesField("author:")) {
        pattern.info.author = trimmed(rest);
    } else if (givesField("rule:")) {
        pattern.setRule(rest, text.describe(place));
    } else {
        pattern.info.addComment(std::string_view(line).substr(1));
    }
    return {};
}

bool startsWithDblifeCommand(TextReader& text) {
    if (isBlank(text.peek())) return false;
    const std::string_view ahead = text.lookAhead();
    return isDblifeCommand(ahead.substr(0, ahead.find_first_of("\r\n")));
}

// A field with no value is left out, unless a comment would then be taken for it.
std::string fieldLine(std::string_view field, const std::string& value, const PatternInfo& info) {
    const auto looksLikeField = [field](std::string_view comment) {
        comment = trimmed(comment);
        return consumePrefix(comment, lowerCase(field));
    };
    if (!value.empty()) return fmt::format("!{} {}\n", field, value);
    return std::ranges::any_of(info.comments, looksLikeField) ? fmt::format("!{}\n", field) : "";
}

}  // namespace

bool isDblifeCommand(std::string_view line) {
    // The letters are the eight directions, as in the editor vi.
    return line.find_first_not_of("0123456789hjklyubn@! \t") == std::string_view::npos &&
           line.find('@') != std::string_view::npos;
}

Result<std::int64_t> CellRowReader::readCount() {
    // No count starts with 0, which is more likely a slip for O.
    if (counts_ == Counts::Refused || !isDigit(text_.peek()) || text_.peek() == '0') return 1;
    std::int64_t count = 0;
    while (isDigit(text_.peek())) {
        count = count * 10 + (text_.get() - '0');
        if (count > limits::gridSide) return text_.errorHere("this run count is too large for any grid");
    }
    return count;
}

// A file whose rows are all filled out with dots to one width has lost something if it ends inside a shorter one.
void CellRowReader::noteWidth(std::int64_t width, TextReader::Place place) {
    if (firstWidth_ == 0) firstWidth_ = width;
    if (widthsAreEqual_ && sawPaddedRow_ && width < firstWidth_ && text_.peek() == TextReader::end) cutRow_ = place;
    widthsAreEqual_ &= width == firstWidth_;
}

Status CellRowReader::read(Point start) {
    const TextReader::Place first = text_.place();
    Point at = start;
    bool endsDead = false;
    while (text_.peek() != TextReader::end && !isBlank(text_.peek())) {
        std::int64_t count = 1;
        if (isDigit(text_.peek())) {
            TRY_ASSIGN(count, readCount());
        }
        const int c = text_.peek();
        if (c != '.' && c != 'O' && c != 'o' && c != '*')
            return text_.unexpected("in a row of cells, where '.' is dead and 'O' or '*' alive");
        if (c != '.' && !cells_.add(at, count, 1)) return text_.errorHere(cells_.tooLargeMessage(at, count));
        endsDead = c == '.';
        sawDot_ |= endsDead;
        at.x += count;
        text_.get();
    }
    if (at != start) {
        noteWidth(at.x - start.x, first);
        sawPaddedRow_ |= endsDead && at.x - start.x > 1;
        if (!firstIndent_) firstIndent_ = first.column;
        if (!unevenIndent_ && firstIndent_ != first.column) unevenIndent_ = first;
        // Dead cells count as cells too, but only in the rows and columns that the largest grid could hold.
        constexpr int lineEndBytes = 2;
        const bool fitsSomeGrid = first.line <= limits::gridSide || cells_.bounds().bottom() > start.y;
        if (fitsSomeGrid && !cells_.hasDuplicateCells())
            text_.countAsCells(std::min<std::int64_t>(at.x - start.x, limits::gridSide) + lineEndBytes);
    }
    const TextReader::Place gap = text_.place();
    if (!text_.line().empty()) return text_.errorAt(gap, "a blank inside a row of cells; write dead cells as '.'");
    return {};
}

Status CellRowReader::finish(Pattern& pattern) const {
    if (cutRow_)
        pattern.warn(text_.describe(*cutRow_),
                     "the last row is shorter than the others, so the file may be cut short");
    if (unevenIndent_ && !sawDot_)
        return text_.errorAt(*unevenIndent_, "these blanks may stand for dead cells; write those as '.'");
    return {};
}

Result<Pattern> readPlaintext(TextReader& text) {
    Pattern pattern;
    const auto cells = std::make_shared<RunList>();
    CellRowReader rows(text, *cells, CellRowReader::Counts::Allowed);
    std::set<std::string_view> fieldsSeen;
    bool sawCells = false;
    for (std::int64_t y = 0; text.peek() != TextReader::end;) {
        while (text.peek() == ' ' || text.peek() == '\t') text.get();
        if (text.peek() == '!' || text.peek() == '#') {
            TRY(readComment(text, pattern, fieldsSeen));
        } else if (!sawCells && startsWithDblifeCommand(text)) {
            text.line();
        } else {
            sawCells |= !isBlank(text.peek());
            TRY(rows.read({0, y}));
            ++y;
        }
    }
    TRY(rows.finish(pattern));
    cells->finish();
    pattern.cells = cells;
    return pattern;
}

Status writePlaintext(const SavedWorld& world, const ByteSink& sink) {
    std::string text =
        fieldLine("Name:", world.info.name, world.info) + fieldLine("Author:", world.info.author, world.info);
    text += fmt::format("{}!Rule: {}\n", commentOnRule(world.spec.rule, "!"), world.spec.rule.name);
    for (const std::string& comment : world.info.comments) {
        // The reader drops one blank after the '!'.
        text += fmt::format("!{}{}\n", comment.starts_with(' ') ? " " : "", comment);
    }

    Point cursor;
    TRY(writeRuns(world, text, sink, [&](Point start, int length, int /*state*/) {
        // An empty row gets one dot, because some readers skip empty lines.
        for (; cursor.y < start.y; cursor = {0, cursor.y + 1}) text += cursor.x == 0 ? ".\n" : "\n";
        text.append(start.x - cursor.x, '.').append(length, 'O');
        cursor.x = start.x + length;
    }));
    return sink(text + (cursor.x == 0 ? ".\n" : "\n"));
}

}  // namespace ember
