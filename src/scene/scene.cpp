#include "scene/scene.h"

#include <algorithm>

#include "capture/video_scene.h"
#include "core/files/format_sniffer.h"
#include "core/files/formats.h"
#include "core/files/library.h"
#include "core/pictures/picture_reader.h"
#include "core/pictures/title.h"
#include "core/text.h"
#include "os/signals.h"
#include "render/geometry/mesh_file.h"

namespace ember::scene {
namespace {

std::string nameInMessages(const std::string& source) {
    return source == "-" ? "standard input" : source;
}

bool hasExtension(const std::string& source, const std::string& extension) {
    const std::string name = lowerCase(source);
    return name.ends_with(extension) || name.ends_with(extension + ".gz");
}

template <class Value>
Result<Value> blamedOn(const std::string& name, Result<Value> result) {
    if (result) return result;
    return Error{result.error().fault, fmt::format("{}: {}", name, result.error().message)};
}

ByteSource watchedBy(const std::function<bool(std::int64_t)>& mayGoOn, ByteSource bytes) {
    return [mayGoOn, bytes = std::move(bytes),
            total = std::int64_t{0}](std::span<char> buffer) mutable -> Result<std::size_t> {
        if (!mayGoOn(total)) return interruption();
        TRY_ASSIGN(const std::size_t count, bytes(buffer));
        total += static_cast<std::int64_t>(count);
        return count;
    };
}

Result<Scene> sceneOfPattern(Result<Pattern> pattern) {
    TRY(pattern);
    Scene scene{.warning = pattern->warning};
    scene.world.pattern = *std::move(pattern);
    return scene;
}

Result<Scene> sceneOfMesh(const std::string& name, const ByteSource& bytes) {
    TRY_ASSIGN(render::LoadedMesh loaded, render::readMesh(name, bytes));
    return Scene{.values = {{"view.shape", static_cast<std::int64_t>(render::ViewKind::Mesh)}},
                 .mesh = std::make_shared<render::Mesh>(std::move(loaded.mesh)),
                 .warning = loaded.warning};
}

// A soup under the rule.
Result<Scene> sceneOfRule(const std::string& name, const ByteSource& bytes) {
    TRY_ASSIGN(const std::string text, readWhole(name, bytes, limits::bytesWithoutCells));
    TRY_ASSIGN(const SharedRuleFile file, readRuleFile(text, {.file = name, .name = ruleNameOfFile(name)}));
    return Scene{.world = {.rule = RuleSpec{Rule::of(file)}}};
}

Result<Scene> sceneOfRaw(const std::string& source, ByteReader& file, const std::optional<Extent>& givenSize) {
    const std::optional<Extent> named = sizeInName(std::filesystem::path(source).filename().string());
    const std::optional<Extent> size = named ? named : givenSize;
    if (!size) {
        return badInput(
            "{}: a RAW has no header; put its size in its name, as in world-640x480.raw, or give --size", source);
    }
    return sceneOfPattern(readRaw(source, file, *size));
}

Result<Scene> sceneOfPicture(const std::string& name, ByteReader& file, const SourceOptions& options) {
    TRY_ASSIGN(const PictureFile picture, blamedOn(name, readPictureFile(file, sceneSignature)));
    if (picture.note) return readScene(name, picture.note);
    TRY_ASSIGN(const Pattern pixels, patternOfPicture(name, picture, options.ink));
    if (!options.cellsWide && !options.picturesAreTitles) return sceneOfPattern(pixels);
    TRY_ASSIGN(Scene scene, sceneOfPattern(blamedOn(name, scaledPicture(pixels, options.cellsWide))));
    scene.isScaled = true;
    scene.isTitle = options.picturesAreTitles;
    return scene;
}

Result<Scene> sceneOfVideo(const std::string& name, ByteReader& file) {
    TRY_ASSIGN(const std::string text, blamedOn(name, capture::sceneInVideo(file, sceneSignature)));
    if (text.empty()) return badInput("{} carries no scene", name);
    return parseScene(text, name);
}

// The first line that is not empty or a comment.
std::string_view firstStatement(std::string_view text) {
    consumePrefix(text, "\xEF\xBB\xBF");  // A byte order mark.
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (!line.starts_with('#')) return line;
        text.remove_prefix(line.size());
    }
    return {};
}

// Whether the text starts with a table's header or a key, as TOML does, and that is not a pattern's header or
// title. A file that is named as a pattern must start with one of a scene's own keys.
bool startsAsScene(std::string_view text, bool isNamedAsPattern) {
    const std::string_view line = firstStatement(text);
    const bool isToml = line.starts_with('[') || line.find('=') != std::string_view::npos;
    const bool isBinary = line.find('\0') != std::string_view::npos;
    if (!isToml || isBinary || line.starts_with('!')) return false;
    const std::string_view key = line.substr(std::min(line.find_first_not_of("[ \t\"'"), line.size()));
    const std::string word = lowerCase(key.substr(0, key.find_first_of(".=] \t\"'")));
    if (isSceneKey(word)) return true;
    // Markup from a forum or a web page, such as "[code]x = 3" or "<pre>", is no TOML.
    const bool isHeader = line.starts_with('[') && trimmed(line.substr(0, line.find('#'))).ends_with(']');
    const bool isKey = isLower(lowerCase(line).front()) || line.starts_with('"') || line.starts_with('\'');
    if (isNamedAsPattern || !(isHeader || isKey)) return false;
    const Sniffed sniffed = sniffFormat(text);
    const bool isPatternsHeader = word.starts_with('x') || word == "rule" || word == "m2";
    const bool isTitle = sniffed.titleLines > 0 && sniffed.format != TextFormat::Unknown;
    return !isPatternsHeader && !isTitle && sniffed.format != TextFormat::Mcell;
}

}  // namespace

std::filesystem::path folderOfSource(const std::string& source) {
    if (!namesFile(source) || source == "-") return {};
    const std::filesystem::path folder = std::filesystem::path(source).parent_path();
    return folder.empty() ? "." : folder;
}

Result<Scene> sceneOfWords(std::string_view words, std::optional<int> cellsWide, Extent picture) {
    TRY_ASSIGN(Scene scene, sceneOfPattern(patternOfWords(words, cellsWide, picture.height > picture.width)));
    scene.isScaled = scene.isTitle = true;
    return scene;
}

Result<Scene> openMesh(const std::string& source) {
    TRY_ASSIGN(const ByteSource bytes, openBytes(source));
    return sceneOfMesh(nameInMessages(source), bytes);
}

Result<Scene> openScene(const std::string& source, const SourceOptions& options) {
    if (!namesFile(source)) return sceneOfPattern(openSource(source));
    const std::string name = nameInMessages(source);
    TRY_ASSIGN(ByteSource bytes, openBytes(source));
    if (options.mayGoOn) bytes = watchedBy(options.mayGoOn, std::move(bytes));
    ByteReader file(os::stoppable(std::move(bytes)));
    const std::string_view start = file.ahead(streamBufferBytes);
    TRY(blamedOn(name, file.status()));

    if (hasExtension(source, ".raw")) return sceneOfRaw(source, file, options.rawSize);
    if (startsAsPicture(start)) return sceneOfPicture(name, file, options);
    if (capture::startsAsVideo(start)) return sceneOfVideo(name, file);
    // A name counts as well as the content here, so that a damaged file meets the reader that can say what is
    // wrong.
    const std::filesystem::path folder = folderOfSource(source);
    if (hasExtension(source, ".toml")) return readScene(name, file.rest(), {.folder = folder});
    if (hasExtension(source, ".rule") || firstStatement(start).starts_with("@RULE"))
        return sceneOfRule(name, file.rest());
    if (render::namesMesh(source) || render::startsLikeMesh(start)) return sceneOfMesh(name, file.rest());
    const auto isExtension = [&source](const char* extension) { return hasExtension(source, extension); };
    const bool namesPattern = std::ranges::any_of(std::array{".rle", ".cells", ".lif", ".mc"}, isExtension);
    if (startsAsScene(start, namesPattern)) return readScene(name, file.rest(), {.folder = folder});
    return sceneOfPattern(readPattern(name, file.rest(), 1, {.known = options.rule, .folder = folder}));
}

}  // namespace ember::scene
