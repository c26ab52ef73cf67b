// Writes videos by piping frames to the ffmpeg program.
#pragma once

#include <memory>

#include "capture/encoder.h"

namespace ember::capture {

struct VideoSpec {
    Extent size;
    double fps = 0;
    bool hasAlpha = false;
    // If the frames are known to share a few colours, how many there will be. Otherwise 0.
    int framesOfFewColours = 0;
};

// These go by the extension.
bool namesVideo(const std::filesystem::path& path);
bool namesVideoWithAlpha(const std::filesystem::path& path);
bool namesGif(const std::filesystem::path& path);
// The rate at which frames made at `fps` are stored. Where it is lower, some are dropped, and the duration is kept.
double fpsInFile(const std::filesystem::path& path, double fps);

// Fails, with advice, if ffmpeg cannot be run or cannot encode such a video. If it lacks the usual codec and will
// take another, the result is a warning. Otherwise it is empty.
Result<std::string> checkForFfmpeg(const std::filesystem::path& path, const VideoSpec& spec);

// Writes name.partial.ext, which can be played at any moment, and turns that into `path` at the end. The video
// carries `scene` as a comment: see video_scene.h.
Result<std::unique_ptr<Encoder>> startVideo(const std::filesystem::path& path, const VideoSpec& spec,
                                            const std::string& scene);

}  // namespace ember::capture
