// Worlds and scenes into files.
#pragma once

#include <filesystem>

#include "engine/workbench.h"

namespace ember::engine {

// Fails if `saveAs` would refuse this name for this world.
Status checkSaveable(const std::filesystem::path& path, const WorldSpec& spec);
// By extension: a scene of `contents`, or a pattern file of `cells`.
Status saveAs(const std::filesystem::path& path, const SceneContents& contents, const SavedWorld& cells);

// Never overwrites, and returns the path that it used.
Result<std::filesystem::path> saveRaw(const Simulation& simulation, const std::filesystem::path& folder);

// What a closing window leaves in the user's state folder. The drawing outlives sessions in which nothing is drawn.
enum class Kept { World, Drawing };
// Empty if there is none.
std::optional<std::filesystem::path> keptScene(Kept which);
Status keepForNextStart(Workbench& bench);

}  // namespace ember::engine
