#pragma once

#include "engine/scene.h"

namespace ember::engine {

// A scene of assets/presets/. Its world, if it has one, is only the soup that the look was made for.
struct Preset : Scene {
    std::string name;
};

const std::vector<Preset>& presets();

Result<const Preset*> findPreset(std::string_view name);

}  // namespace ember::engine
