#pragma once

#include "core/limits.h"
#include "engine/direction.h"
#include "engine/simulation.h"

namespace ember::engine {

// Everything that a scene file holds.
struct SceneContents {
    const Simulation& simulation;
    Settings settings;
    const render::Mesh* mesh = nullptr;
    double seconds = 0;
    Direction direction;
    double cue = 0;
};

struct SceneStyle {
    // Then a young soup is kept as its seed, and the scene opens as far into its direction as it has got.
    bool forCapture = false;
    std::size_t mostBytes = limits::sceneBytes;
};

// TOML that `parseScene` reads back to the same cells and settings. It names no file or folder.
Result<std::string> sceneText(SceneContents contents, const SceneStyle& style = {});

}  // namespace ember::engine
