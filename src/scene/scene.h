#pragma once

#include "core/io/byte_stream.h"
#include "core/pictures/ink.h"
#include "core/world_plan.h"
#include "render/geometry/mesh.h"
#include "scene/animation.h"
#include "world/stencil.h"

namespace ember::scene {

// Raised whenever a scene that an earlier release wrote would be read differently.
inline constexpr int sceneFormat = 1;

// The first line of every scene that emberlife writes.
inline constexpr std::string_view sceneSignature = "# An emberlife scene.";

// Whatever can be opened: a scene file, a preset, or just a pattern or a mesh. It holds only what its source says.
// `resolve` works out the rest.
struct Scene {
    std::string description;
    // True for a scene file or preset: the settings of the look that it does not name go back to their defaults.
    bool replacesLook = false;
    // True only for a scene that this machine kept for its next start. No other may set the machine's settings.
    bool setsMachine = false;
    SettingValues values;
    std::shared_ptr<const render::Mesh> mesh;

    WorldRequest world;
    bool isScaled = false;  // Whether the pattern is of words or a picture, and `cellsWide` has been heeded.
    bool isTitle = false;   // Whether the pattern is to be framed as a title, and to burn.
    std::shared_ptr<const world::Stencil> stencil;  // That of a title which was burning when the scene was saved.
    std::optional<double> density;                  // Of a soup under the scene's own rule.
    std::optional<std::int64_t> steps;              // Generations to step once the world is built.
    std::optional<Box> focus;                       // What the views centre on, if not the pattern.
    double seconds = 0;                             // On the clock that spins the camera and scrolls the mapping.

    Animation animation;
    std::optional<double> cue;  // How many seconds of its animation have been played, if it has begun.

    std::string warning;  // What its reader left out, guessed or found missing, as one line. Usually empty.
};

// These read a scene's TOML. `name` is what messages call it.
Result<Scene> readScene(const std::string& name, ByteSource text, const RuleContext& rules = {});
Result<Scene> parseScene(std::string_view text, const std::string& name);
// Whether a scene may have a key or a table of this name, in lower case, at its top level.
bool isSceneKey(std::string_view word);

// What a source may need that its content cannot say.
struct SourceOptions {
    std::optional<Extent> rawSize;  // Of a .raw with no size in its name.
    Ink ink = Ink::Auto;
    std::optional<int> cellsWide;  // Scales a picture.
    bool picturesAreTitles = false;
    SharedRuleFile rule;  // As `RuleContext::known`.
    // If set, is told how many bytes have been read so far, after any unzipping. Reading stops if it says no.
    std::function<bool(std::int64_t)> mayGoOn;
};

// SOURCE as the command line takes it: a pattern, picture, mesh, rule or scene, a picture or video that carries a
// scene, or whatever `openSource` takes. The content tells which, so it may be gzipped, a pipe, or "-" for standard
// input.
Result<Scene> openScene(const std::string& source, const SourceOptions& options = {});
// A world made of these words, in lines that suit a picture of this shape.
Result<Scene> sceneOfWords(std::string_view words, std::optional<int> cellsWide = {}, Extent picture = {});
// Empty unless the source is a file.
std::filesystem::path folderOfSource(const std::string& source);
Result<Scene> openMesh(const std::string& source);

}  // namespace ember::scene
