// The tile shape that `bench --tune` found, kept per driver in tuning.toml in the user's configuration folder.
#pragma once

#include <filesystem>
#include <optional>

#include "sim/tile_shape.h"

namespace ember::engine {

// A missing or damaged file, or a shape that the device cannot run, counts as no tuning.
std::optional<sim::TileShape> tunedShape(const gl::DeviceInfo& device);

// Returns the file's path.
Result<std::filesystem::path> storeTunedShape(const gl::DeviceInfo& device, const sim::TileShape& shape);

}  // namespace ember::engine
