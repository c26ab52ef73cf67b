#pragma once

#include "engine/simulation.h"

namespace ember::engine {

// Everything that a scene file holds.
struct SceneContents {
    const Simulation& simulation;
    Settings settings;
    const render::Mesh* mesh = nullptr;
    double seconds = 0;
};

// TOML that `parseScene` reads back to the same cells and settings. It names no file or folder.
Result<std::string> sceneText(SceneContents contents);

}  // namespace ember::engine
