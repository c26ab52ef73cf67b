// The tile shapes that `bench --tune` found, kept per device in tuning.toml in the user's configuration folder.
#pragma once

#include <filesystem>

#include "sim/shape_table.h"

namespace ember::engine {

// A missing or damaged file, or a shape that the device cannot run, counts as no tuning.
sim::ShapeTable tunedShapes(const gl::DeviceInfo& device);

// Returns the file's path.
Result<std::filesystem::path> storeTunedShapes(const gl::DeviceInfo& device, const sim::ShapeTable& shapes);

}  // namespace ember::engine
