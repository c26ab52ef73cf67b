#pragma once

#include "core/files/byte_stream.h"

namespace ember::os {

// Writes under a temporary name beside `path` and renames, so that a failure never damages what was there.
Status writeFile(const std::filesystem::path& path, const ContentWriter& write);

// The same, but if `path` is taken it writes name-2.ext, name-3.ext and so on. Returns the path that it used.
Result<std::filesystem::path> writeNewFile(const std::filesystem::path& path, const ContentWriter& write);

// Finds out before a long job whether its result could be written.
Status checkWritable(const std::filesystem::path& path);

}  // namespace ember::os
