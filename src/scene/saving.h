// Worlds and scenes into files.
#pragma once

#include <filesystem>

#include "scene/scene_writer.h"

namespace ember::scene {

// Fails if `saveAs` would refuse this name for this world.
Status checkSaveable(const std::filesystem::path& path, const WorldSpec& spec);
// By extension: the whole scene, or a pattern file of its cells. Standard output gets RLE.
// `mayGoOn`, if set, is asked before each piece of a pattern file. If it says no, any earlier file stays as it was.
Status saveAs(const std::filesystem::path& path, const SceneContents& contents,
              const std::function<bool()>& mayGoOn = {});
// The same for a world that would be lost otherwise. If it has outgrown the format, it is saved beside `path` as
// RLE, which holds any world, and the error says where.
Status saveOrFallBack(const std::filesystem::path& path, const SceneContents& contents);
bool namesScene(const std::filesystem::path& path);

// Never overwrites, and returns the path that it used.
Result<std::filesystem::path> saveRaw(const SavedWorld& cells, const std::filesystem::path& folder);

}  // namespace ember::scene
