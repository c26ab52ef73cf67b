// Videos, by way of the ffmpeg program.
#pragma once

#include <memory>

#include "capture/encoder.h"

namespace ember::capture {

// By extension.
bool namesVideo(const std::filesystem::path& path);
bool namesGif(const std::filesystem::path& path);
// A GIF counts in hundredths of a second, and players slow down frames of less than two.
inline constexpr double fastestGif = 50;

// Fails if ffmpeg cannot be run, with the advice to record PNGs.
Status checkForFfmpeg();

// Writes name.partial.ext, which can be played at any moment, and makes `path` of it at the end.
Result<std::unique_ptr<Encoder>> startVideo(const std::filesystem::path& path, Extent size, double fps,
                                            const std::string& scene);

// The scene that `startVideo` was given, which must have begun with `opening`. Empty if there is none.
Result<std::string> sceneInVideo(const std::filesystem::path& path, std::string_view opening);

}  // namespace ember::capture
