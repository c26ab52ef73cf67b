#include "core/files/format_sniffer.h"

#include <algorithm>

#include "core/files/apgcode.h"
#include "core/files/life_105.h"
#include "core/files/rle.h"
#include "core/text.h"

namespace ember {
namespace {

bool madeOf(std::string_view line, std::string_view characters) {
    return line.find_first_not_of(characters) == std::string_view::npos;
}

// Prose has a word that no format's cells could spell.
bool isProse(std::string_view line) {
    if (line.find('=') != std::string_view::npos || madeOf(line, "0123456789.ABCDEFGHIJKLMNOPQRSTUVWX"))
        return false;
    int letters = 0;
    bool plain = false;
    for (const char c : line) {
        if (c == '$') return false;
        letters = isLower(c) || isUpper(c) ? letters + 1 : 0;
        plain |= letters >= 2 && std::string_view("boOX").find(c) == std::string_view::npos;
    }
    return plain;
}

TextFormat formatNamedBy(std::string_view line) {
    const std::string lower = lowerCase(line.substr(0, 8));
    if (lower == "#life 1." || lower == "#life") return TextFormat::Life105;
    if (lower.starts_with("#mcell")) return TextFormat::Mcell;
    if (lower.starts_with("[m2]")) return TextFormat::Macrocell;
    if (startsWithApgcode(line)) return TextFormat::Apgcode;
    return startsWithRleHeader(line) ? TextFormat::Rle : TextFormat::Unknown;
}

TextFormat formatOfCells(std::string_view line, bool underBlockHeader) {
    if (madeOf(line, ".Oo* \t")) return underBlockHeader ? TextFormat::Life105 : TextFormat::Plaintext;
    if (parseCoordinates(line)) return TextFormat::Life105;
    const std::string_view tokens = line.substr(0, line.find('!'));
    const bool hasRleMarks = tokens != line || line.find('$') != std::string_view::npos;
    if (madeOf(tokens, "0123456789bo$ \t")) return TextFormat::Rle;
    return hasRleMarks && !(isProse(tokens) && tokens.find(' ') != std::string_view::npos) ? TextFormat::Rle
                                                                                           : TextFormat::Unknown;
}

}  // namespace

Sniffed sniffFormat(std::string_view start) {
    Sniffed sniffed;
    bool underBlockHeader = false;
    bool looksDrawn = false;
    char comment = '\0';
    while (!(start = trimmed(start)).empty()) {
        const std::string_view line = trimmed(start.substr(0, start.find_first_of("\r\n")));
        start.remove_prefix(line.size());
        if (const TextFormat named = formatNamedBy(line); named != TextFormat::Unknown)
            return {named, sniffed.titleLines};
        if (line[0] == '#' || line[0] == '!') {
            const std::string keyword = lowerCase(trimmed(line.substr(0, 3)));
            underBlockHeader |= keyword == "#p" || keyword == "#r";
            comment = line[0];
            continue;
        }
        if (comment == '!') return {TextFormat::Plaintext, sniffed.titleLines};
        sniffed.format = formatOfCells(line, underBlockHeader);
        if (sniffed.format != TextFormat::Unknown) return sniffed;
        looksDrawn = madeOf(line, ".xX");
        // More than a title would be a script or a letter, in which some line is bound to look like cells.
        if (comment != '\0' || !isProse(line) || sniffed.titleLines == 3 || line.starts_with("--")) break;
        ++sniffed.titleLines;
    }
    // Under comments, the reader that they suggest will say what is wrong with the rest.
    if (comment != '\0') sniffed.format = comment == '!' || looksDrawn ? TextFormat::Plaintext : TextFormat::Rle;
    return sniffed;
}

}  // namespace ember
