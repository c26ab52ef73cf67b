#pragma once

#include "core/world_plan.h"
#include "engine/settings.h"

namespace ember::engine {

// A file of assets/presets/: a description, and the settings that differ from the defaults.
struct Preset {
    std::string name;
    std::string description;
    std::vector<std::pair<std::string, std::string>> assignments;
    // The soup that the look was made for, where it matters. Empty otherwise.
    std::string soupRule;
    std::string soupSize;
    std::optional<double> soupDensity;

    // Resets the look, but for its quality, and then applies the assignments.
    Status applyTo(Settings& settings) const;
    // For a world with no pattern: fills in what the request leaves open.
    Status suggestSoup(WorldRequest& request, WorldSettings& settings) const;
};

const std::vector<Preset>& presets();

Result<const Preset*> findPreset(std::string_view name);

}  // namespace ember::engine
