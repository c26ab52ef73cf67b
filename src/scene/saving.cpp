#include "scene/saving.h"

#include "core/files/formats.h"
#include "core/files/macrocell.h"
#include "core/files/rle.h"
#include "core/pictures/cell_picture.h"
#include "core/text.h"
#include "os/safe_file.h"

namespace ember::scene {
namespace {

namespace fs = std::filesystem;

Result<WorldWriter> patternWriterFor(const fs::path& path, const WorldSpec& spec) {
    return os::namesStandardOutput(path) ? &writeRle : writerFor(path, spec);
}

}  // namespace

bool namesScene(const fs::path& path) {
    return lowerCase(path.extension().string()) == ".toml";
}

Status checkSaveable(const fs::path& path, const WorldSpec& spec) {
    if (!namesScene(path)) TRY(patternWriterFor(path, spec));
    return os::checkWritable(path);
}

Status saveAs(const fs::path& path, const SceneContents& contents, const std::function<bool()>& mayGoOn) {
    if (namesScene(path)) {
        TRY_ASSIGN(const std::string text, sceneText(contents));
        return os::writeFile(path, [&text](const ByteSink& sink) { return sink(text); });
    }
    TRY_ASSIGN(const WorldWriter writer, patternWriterFor(path, contents.cells.spec));
    return os::writeFile(path, [&](const ByteSink& sink) {
        return writer(contents.cells,
                      [&](std::string_view piece) { return !mayGoOn || mayGoOn() ? sink(piece) : interruption(); });
    });
}

Status saveOrFallBack(const fs::path& path, const SceneContents& contents) {
    Status saved = saveAs(path, contents);
    if (saved || saved.error().fault != Fault::BadInput || os::namesStandardOutput(path)) return saved;
    const bool canBeListed = contents.cells.canBeListed();
    const WorldWriter writer = canBeListed ? &writeRle : &writeMacrocell;
    const auto write = [&](const ByteSink& sink) { return writer(contents.cells, sink); };
    TRY_ASSIGN(const fs::path other,
               os::writeNewFile(fs::path(path).replace_extension(canBeListed ? ".rle" : ".mc"), write));
    // The message may go on with the advice to use another format, which has just been followed.
    const std::string& message = saved.error().message;
    return failure("{}; the cells are saved in {} instead", message.substr(0, message.find(';')), other.string());
}

Result<fs::path> saveRaw(const SavedWorld& cells, const fs::path& folder) {
    const WorldSpec& spec = cells.spec;
    TRY_ASSIGN(const WorldWriter write, writerFor("world.raw", spec));
    const std::string name =
        fmt::format("emberlife-{}x{}-gen{}.raw", spec.grid.width, spec.grid.height, spec.generation);
    return os::writeNewFile(folder / name, [&](const ByteSink& sink) { return write(cells, sink); });
}

}  // namespace ember::scene
