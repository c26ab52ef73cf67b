#include "capture/ffmpeg.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace ember::capture {
namespace {

constexpr Codec vp9{"libvpx-vp9", "VP9",
                    "-deadline good -cpu-used 5 -row-mt 1 -lag-in-frames 8 -crf 24 -b:v 0 -g 120"};
constexpr std::array<Codec, 4> mp4Codecs{{
    {"libx264", "H.264", "-preset veryfast -crf 17 -g 120"},
    // It has no setting for quality, so its quantiser is pinned, under a bit rate that is seldom reached.
    {"libopenh264", "H.264", "-qmin 18 -qmax 18 -b:v 100M -g 120"},
    vp9,
    // Part of ffmpeg itself.
    {"mpeg4", "MPEG-4 Part 2", "-q:v 2 -g 120"},
}};
constexpr std::array<Codec, 1> webmCodecs{vp9};
constexpr std::array<Codec, 1> gifCodecs{{{"gif", "GIF", ""}}};
constexpr std::array<Codec, 1> webmAlphaCodecs{{{vp9.encoder, vp9.title, vp9.options, "yuva420p"}}};
constexpr std::array<Codec, 1> movCodecs{
    {{"prores_ks", "ProRes 422 HQ", "-profile:v hq -vendor apl0", "yuv422p10le"}}};
constexpr std::array<Codec, 1> movAlphaCodecs{
    {{"prores_ks", "ProRes 4444", "-profile:v 4444 -vendor apl0", "yuva444p10le"}}};

constexpr std::array<VideoFormat, 5> formats{{
    {".mp4", "mp4", true, mp4Codecs, "-movflags +empty_moov+delay_moov -frag_duration 250000",
     "-movflags +faststart"},
    // QuickTime's own comment tag would hold only 64 KiB of a scene.
    {".mov", "mov", false, movCodecs, "-movflags +empty_moov+delay_moov+use_metadata_tags -frag_duration 250000",
     "-movflags +faststart+use_metadata_tags", movAlphaCodecs},
    {".mkv", "matroska", true, mp4Codecs, "-cluster_time_limit 250"},
    {".webm", "webm", false, webmCodecs, "-cluster_time_limit 250", "", webmAlphaCodecs},
    {".gif", "gif", false, gifCodecs, "-loop 0"},
}};

}  // namespace

const VideoFormat* videoFormatOf(const std::filesystem::path& path) {
    const auto found = std::ranges::find(formats, lowerCase(path.extension().string()), &VideoFormat::extension);
    return found != formats.end() ? &*found : nullptr;
}

std::vector<std::string> ffmpegCommand(std::string_view line, std::initializer_list<std::filesystem::path> files) {
    std::vector<std::string> command;
    const std::filesystem::path* file = files.begin();
    for (const std::string_view word : split(line, ' ')) {
        if (word == "FILE") {
            // Without the prefix, a name with a colon would be read as a protocol, and one with a hyphen as an
            // option.
            command.push_back("file:" + file->string());
            ++file;
        } else if (!word.empty()) {
            command.emplace_back(word);
        }
    }
    // Only errors are logged, each tagged with its level.
    command.insert(command.begin() + 1, {"-loglevel", "level+error"});
    return command;
}

std::optional<std::string> firstFfmpegError(std::string_view log) {
    // Lines with no tag are not ffmpeg's own, such as warnings from the system's dynamic loader.
    for (const std::string_view line : split(log, '\n')) {
        for (const std::string_view tag : {"[error] ", "[fatal] ", "[panic] "}) {
            if (const std::size_t at = line.find(tag); at != std::string_view::npos)
                return std::string(line.substr(at + tag.size()));
        }
    }
    return std::nullopt;
}

}  // namespace ember::capture
