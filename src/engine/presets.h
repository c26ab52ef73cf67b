#pragma once

#include "engine/settings.h"

namespace ember::engine {

// A file of assets/presets/: a description, and the settings that differ from the defaults.
struct Preset {
    std::string name;
    std::string description;
    std::vector<std::pair<std::string, std::string>> assignments;
};

const std::vector<Preset>& presets();

// Resets the look, then applies the preset.
Status applyPreset(std::string_view name, Settings& settings);

}  // namespace ember::engine
