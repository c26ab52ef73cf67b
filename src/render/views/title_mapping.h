#pragma once

#include "render/look_settings.h"

namespace ember::render {

// Lays cells of this size on the part of the surface that faces the camera, as large as can be read there.
MappingSettings mappingOfTitle(const Box& title, const LookSettings& look);

}  // namespace ember::render
