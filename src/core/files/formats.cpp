#include "core/files/formats.h"

#include "core/files/cell_picture.h"
#include "core/files/rle.h"
#include "core/text.h"

namespace ember {

Result<Pattern> readPattern(const std::string& name, ByteSource bytes) {
    TextReader text(name, std::move(bytes));
    TRY_ASSIGN(Pattern pattern, readRle(text));
    TRY(text.status());
    return pattern;
}

Result<Pattern> readPatternFile(const std::filesystem::path& path) {
    TRY_ASSIGN(ByteSource bytes, openBytes(path));
    return readPattern(path == "-" ? "standard input" : path.string(), std::move(bytes));
}

Result<WorldWriter> writerFor(const std::filesystem::path& path, const WorldSpec& world) {
    const std::string name = lowerCase(path.filename().string());
    if (name.ends_with(".rle")) return &writeRle;
    if (name.ends_with(".raw")) return &writeRaw;
    if (name.ends_with(".png")) {
        TRY(checkFitsCellPng(world.grid.extent()));
        return &writeCellPng;
    }
    return badInput("cannot tell what to write to {}: end the name in .rle, .raw or .png", path.string());
}

}  // namespace ember
