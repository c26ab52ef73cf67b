// What writing a video and reading its scene back have in common: the formats, and calling ffmpeg or ffprobe.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ember::capture {

#ifdef _WIN32
inline constexpr std::string_view howToGetFfmpeg =
    "run `winget install ffmpeg`, or put ffmpeg.exe and ffprobe.exe beside emberlife.exe";
#else
inline constexpr std::string_view howToGetFfmpeg = "install your system's package ffmpeg";
#endif

// One of ffmpeg's encoders. Here and below, options are separated by blanks.
struct Codec {
    std::string_view encoder;
    std::string_view title;  // What users know it as.
    std::string_view options;
    std::string_view pixelFormat = "yuv420p";
};

// ffmpeg's options for one kind of file.
struct VideoFormat {
    std::string_view extension;
    std::string_view container;
    bool evenSides = false;              // H.264 with 4:2:0 chroma needs them.
    std::span<const Codec> codecs;       // The best first. Few builds of ffmpeg have them all.
    std::string_view containerOptions;   // Mostly those that keep an unfinished file playable.
    std::string_view joiningOptions;     // If the unfinished file is in fragments, those that join them.
    std::span<const Codec> alphaCodecs;  // Those for a transparent video. Most formats have none.
};

// By extension. Null if the name is not that of a video.
const VideoFormat* videoFormatOf(const std::filesystem::path& path);

// Splits a command line of ffmpeg or ffprobe into arguments. Each word `FILE` stands for the next of `files`.
std::vector<std::string> ffmpegCommand(std::string_view line, std::initializer_list<std::filesystem::path> files);

// The first error in what such a command wrote to its standard error.
std::optional<std::string> firstFfmpegError(std::string_view log);

}  // namespace ember::capture
