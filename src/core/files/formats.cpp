#include "core/files/formats.h"

#include <array>

#include "core/files/apgcode.h"
#include "core/files/format_sniffer.h"
#include "core/files/life_105.h"
#include "core/files/macrocell.h"
#include "core/files/mcell.h"
#include "core/files/plaintext.h"
#include "core/files/rle.h"
#include "core/pictures/cell_picture.h"
#include "core/text.h"

namespace ember {
namespace {

Result<Pattern> readAs(TextFormat format, TextReader& text, const RuleContext& rules) {
    switch (format) {
        case TextFormat::Rle: return readRle(text, rules);
        case TextFormat::Plaintext: return readPlaintext(text);
        case TextFormat::Life105: return readLife105(text);
        case TextFormat::Mcell: return readMcell(text, rules);
        case TextFormat::Macrocell: return readMacrocell(text, rules);
        case TextFormat::Apgcode: return readApgcode(text);
        case TextFormat::Unknown: break;
    }
    if (text.peek() == TextReader::end) return text.errorHere("the file holds no pattern");
    return text.errorHere(
        "this is not RLE, .cells, Life 1.05 or 1.06, macrocell, MCell, dblife or an apgcode, nor a PNG, JPEG, GIF, "
        "BMP, scene or mesh");
}

Status refuseOtherContent(TextReader& text) {
    const std::string_view start = text.lookAhead();
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"))
        return text.errorHere("this text is UTF-16; save it as UTF-8");
    if (start.starts_with("RIFF") && start.find("WEBP") != std::string_view::npos)
        return text.errorHere("this is a WebP picture; save it as PNG");
    constexpr auto archives =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"PK\x03\x04", "a zip"},
                                                                      {"7z\xBC\xAF", "a 7z"},
                                                                      {"\3757zXZ", "an xz"},
                                                                      {"BZh91AY", "a bzip2"},
                                                                      {"(\xB5/\xFD", "a zstd"}});
    for (const auto& [signature, kind] : archives) {
        if (start.starts_with(signature))
            return text.errorHere(fmt::format("this is {} archive; unpack it and open the pattern inside", kind));
    }
    return {};
}

Status writeGzippedRle(const SavedWorld& world, const ByteSink& sink) {
    return writeGzipped(sink, [&world](const ByteSink& plain) { return writeRle(world, plain); });
}

Status writeGzippedMacrocell(const SavedWorld& world, const ByteSink& sink) {
    return writeGzipped(sink, [&world](const ByteSink& plain) { return writeMacrocell(world, plain); });
}

}  // namespace

Result<Pattern> readPattern(const std::string& name, ByteSource bytes, std::int64_t firstLine,
                            const RuleContext& rules) {
    TextReader text(name, std::move(bytes), firstLine);
    TRY(refuseOtherContent(text));

    // Leading blanks are only skipped if they leave too little text to tell the format by. Otherwise they stay,
    // because the indent of a row of cells may matter.
    const bool crowdedOutByBlanks = trimmed(text.lookAhead()).size() < TextReader::lookAheadBytes &&
                                    text.lookAhead().size() >= TextReader::lookAheadBytes;
    if (crowdedOutByBlanks) text.skipBlanks();
    const Sniffed sniffed = sniffFormat(text.lookAhead());
    std::vector<std::string> titles;
    while (sniffed.format != TextFormat::Unknown && std::ssize(titles) < sniffed.titleLines) {
        text.skipBlanks();
        titles.push_back(text.line());
    }
    if (sniffed.format == TextFormat::Unknown) text.skipBlanks();
    TRY_ASSIGN(Pattern pattern, readAs(sniffed.format, text, rules));
    const bool isTable = pattern.ruleContext.isTable;
    pattern.ruleContext = rules;
    pattern.ruleContext.isTable = isTable;
    TRY(text.status());
    pattern.warnIfEmpty(name);
    pattern.info.comments.insert(pattern.info.comments.begin(), titles.begin(), titles.end());
    return pattern;
}

Result<WorldWriter> writerFor(const std::filesystem::path& path, const WorldSpec& world) {
    const std::string name = lowerCase(path.filename().string());
    if (name.ends_with(".rle")) return &writeRle;
    if (name.ends_with(".rle.gz")) return &writeGzippedRle;
    if (name.ends_with(".mc")) return &writeMacrocell;
    if (name.ends_with(".mc.gz")) return &writeGzippedMacrocell;
    const bool drawsEveryCell = name.ends_with(".raw") || name.ends_with(".cells") || name.ends_with(".png");
    if (drawsEveryCell && !fitsSomeGrid(world.grid))
        return badInput("{}; save it as .rle or .mc", tooLargeForAnyGrid(world.grid));
    if (name.ends_with(".raw")) return &writeRaw;
    if (name.ends_with(".cells")) {
        if (world.rule.states > 2)
            return badInput("a .cells file has two states and rule {} has more; save it as .rle", world.rule.name);
        return &writePlaintext;
    }
    if (name.ends_with(".png")) {
        TRY(checkFitsCellPng(world.grid.extent()));
        return &writeCellPng;
    }
    return badInput(
        "cannot tell what to write to {}: end the name in .rle, .rle.gz, .mc, .mc.gz, .cells, .raw, .png or .toml",
        path.string());
}

}  // namespace ember
