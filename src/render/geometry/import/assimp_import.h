#pragma once

#include "render/geometry/import/mesh_format.h"
#include "render/geometry/import/model.h"
#include "render/geometry/import/proofreading.h"

namespace ember::render {

// Has Assimp read a glTF file, or the fair copy of another format, and gathers all its parts into one model.
// Assimp may crash on a damaged file, and its log is global, so this is for os::ConfinedWork alone.
Result<Model> importModel(std::string bytes, MeshFormat format, MeshReport& report);

}  // namespace ember::render
