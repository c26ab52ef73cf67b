#include "core/files/plaintext.h"

#include "core/limits.h"
#include "core/text.h"

namespace ember {
namespace {

void readComment(TextReader& text, Pattern& pattern) {
    const TextReader::Place place = text.place();
    const std::string line = text.line();
    std::string_view rest = trimmed(std::string_view(line).substr(1));
    if (line[0] == '#') {
        pattern.info.addHashLine(line);
    } else if (consumePrefix(rest, "name:")) {
        pattern.info.name = trimmed(rest);
    } else if (consumePrefix(rest, "author:")) {
        pattern.info.author = trimmed(rest);
    } else if (pattern.rule.empty() && consumePrefix(rest, "rule:")) {
        pattern.setRule(rest, text.describe(place));
    } else {
        pattern.info.addComment(std::string_view(line).substr(1));
    }
}

}  // namespace

Result<bool> readPictureRow(TextReader& text, RunList& cells, Point start) {
    bool sawDot = false;
    Point at = start;
    for (int c = text.peek(); c != TextReader::end && !isBlank(c); c = text.peek(), ++at.x) {
        if (c != '.' && c != 'O' && c != 'o' && c != '*')
            return text.unexpected("in a row of cells, where '.' is dead and 'O' or '*' alive");
        if (c != '.' && !cells.add(at, 1, 1)) return text.errorHere(cells.whyNoRoom(at, 1));
        sawDot |= c == '.';
        text.get();
    }
    // Dots are cells too, as far as any grid reaches.
    const bool fitsSomeGrid = text.place().line <= limits::gridSide || !sawDot || cells.bounds().bottom() > start.y;
    if (fitsSomeGrid && at.x > start.x && !cells.repeatsItself())
        text.creditCells(std::min<std::int64_t>(at.x - start.x, limits::gridSide) + 2);
    const TextReader::Place gap = text.place();
    if (!text.line().empty()) return text.errorAt(gap, "a blank inside a row of cells; write dead cells as '.'");
    return sawDot;
}

Result<Pattern> readPlaintext(TextReader& text) {
    Pattern pattern;
    const auto cells = std::make_shared<RunList>();
    std::optional<std::int64_t> firstIndent;
    std::optional<TextReader::Place> unevenIndent;
    bool sawDot = false;
    for (std::int64_t y = 0; text.peek() != TextReader::end;) {
        while (text.peek() == ' ' || text.peek() == '\t') text.get();
        if (text.peek() == '!' || text.peek() == '#') {
            readComment(text, pattern);
            continue;
        }
        if (text.peek() != '\n' && text.peek() != TextReader::end) {
            if (!firstIndent) firstIndent = text.place().column;
            if (!unevenIndent && firstIndent != text.place().column) unevenIndent = text.place();
        }
        TRY_ASSIGN(const bool dots, readPictureRow(text, *cells, {0, y++}));
        sawDot |= dots;
    }
    if (unevenIndent && !sawDot)
        return text.errorAt(*unevenIndent, "these blanks may stand for dead cells; write those as '.'");
    cells->finish();
    pattern.cells = cells;
    return pattern;
}

Status writePlaintext(const SavedWorld& world, const ByteSink& sink) {
    std::string text;
    if (!world.info.name.empty()) text += fmt::format("!Name: {}\n", world.info.name);
    if (!world.info.author.empty()) text += fmt::format("!Author: {}\n", world.info.author);
    text += fmt::format("!Rule: {}\n", world.spec.rule.name);
    for (const std::string& comment : world.info.comments) text += fmt::format("!{}\n", comment);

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
