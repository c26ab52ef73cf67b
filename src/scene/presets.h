#pragma once

#include "scene/scene.h"

namespace ember::scene {

// A scene of assets/presets/. Its world, if it has one, is only the soup that the look was made for.
struct Preset : Scene {
    std::string name;
};

const std::vector<Preset>& presets();

Result<const Preset*> findPreset(std::string_view name);
// A scene as a preset: its look, speed and mesh, and the keyframes and events that change those. `name` is what
// messages call it.
Result<Scene> lookOf(const Scene& scene, const std::string& name);
// By a preset's name, or else from a file with a scene.
Result<Scene> openLook(const std::string& nameOrFile);
// Checks the name without reading the presets, which may name one another. Returns it in lower case.
Result<std::string> checkPresetName(std::string_view name);

}  // namespace ember::scene
