#pragma once

#include "core/world_plan.h"
#include "engine/direction.h"

namespace ember::engine {

// Raised whenever a scene that an earlier release wrote would be read differently.
inline constexpr int sceneFormat = 1;

// How every scene that emberlife writes begins.
inline constexpr std::string_view sceneOpening = "# An emberlife scene.";

// Whatever can be opened: a scene file, a preset, or just a pattern or a mesh. What it leaves out stays open.
struct Scene {
    std::string description;
    bool replacesLook = false;  // Whether the settings of the look that it does not name go back to their defaults.
    std::map<std::string_view, Setting::Value> values;
    std::shared_ptr<const render::Mesh> mesh;

    WorldRequest world;
    std::optional<double> density;  // Of a soup under the scene's own rule.
    std::int64_t steps = 0;         // Generations to step once the world is built.
    std::optional<Box> focus;       // What the views centre on, if not the pattern.
    double seconds = 0;             // On the clock that spins the camera and scrolls the mapping.

    Direction direction;
    std::optional<double> cue;  // How far into its direction the scene is, if it has begun.

    bool hasWorld() const { return world.pattern || world.rule || world.size || world.edges; }
    // Resets the look, but for its quality and whether it follows, and then assigns.
    void applyTo(Settings& settings) const;
    void assignTo(Settings& settings) const;
    // Fills in what the request leaves open.
    void suggestWorld(WorldRequest& request, WorldSettings& settings) const;
};

// `name` is what messages call the text.
Result<Scene> parseScene(std::string_view text, const std::string& name);

// SOURCE as the command line takes it: a scene, a picture or video that carries one, a mesh, or whatever
// `openSource` takes.
Result<Scene> openScene(const std::string& source, const std::optional<Extent>& rawSize = {});
Result<Scene> openMesh(const std::string& path);

}  // namespace ember::engine
