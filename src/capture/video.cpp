#include "capture/video.h"

#include <algorithm>

#include "capture/ffmpeg.h"
#include "core/pictures/picture_notes.h"
#include "os/child_process.h"
#include "os/safe_file.h"

namespace ember::capture {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view colourTags = "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv";

// The log counts as well as the exit status, because ffmpeg may report a full disk only there.
Status statusOf(const os::ChildProcess::Outcome& outcome) {
    const auto error = firstFfmpegError(outcome.errorOutput);
    return outcome.succeeded() && !error ? Status() : failure("ffmpeg failed: {}", error.value_or(outcome.ending));
}

// The options that describe the frames as we hand them over.
std::string inputOptions(Extent size, double fps) {
    return fmt::format("-f rawvideo -pixel_format rgba -video_size {}x{} -framerate {}", size.width, size.height,
                       fps);
}

std::string filtersOfGif(const VideoSpec& spec) {
    // With one palette, a frame stores only what has changed. But ffmpeg holds every frame until it knows them all.
    constexpr std::int64_t mostPixelsHeld = std::int64_t{128} << 20;
    if (spec.framesOfFewColours > 0 && spec.framesOfFewColours * spec.size.area() <= mostPixelsHeld)
        return "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none";
    return "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4";
}

std::string filtersFor(const VideoFormat& format, const Codec& codec, const VideoSpec& spec) {
    // Frames arrive bottom row first.
    std::string filters = "vflip,";
    if (format.container == "gif") return filters + filtersOfGif(spec);
    if (format.evenSides) filters += "pad=ceil(iw/2)*2:ceil(ih/2)*2,";
    // `scale` converts to BT.709. `setparams` repeats `colourTags`, because ffmpeg takes the tags from the frames
    // since version 7.1.
    return fmt::format(
        "{}scale=out_color_matrix=bt709:out_range=tv,format={},"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv",
        filters, codec.pixelFormat);
}

std::string encodingOptions(const VideoFormat& format, const Codec& codec, const VideoSpec& spec) {
    return fmt::format("-vf {} -c:v {} {} {}", filtersFor(format, codec, spec), codec.encoder, codec.options,
                       colourTags);
}

std::span<const Codec> codecsFor(const VideoFormat& format, const VideoSpec& spec) {
    return spec.hasAlpha ? format.alphaCodecs : format.codecs;
}

// The first of the format's codecs that encodes a black frame. ffmpeg's own list of encoders would not do: Fedora's
// has libopenh264 even where that library is only a placeholder.
Result<const Codec*> workingCodec(const VideoFormat& format, const VideoSpec& spec) {
    constexpr std::string_view advice = "a sequence of PNGs, as in name-%04d.png, needs no ffmpeg";
    std::string firstComplaint;
    for (const Codec& codec : codecsFor(format, spec)) {
        const std::string trial =
            fmt::format("ffmpeg -nostdin {} -i pipe:0 {} -f null -", inputOptions(spec.size, spec.fps),
                        encodingOptions(format, codec, spec));
        const auto ffmpeg = os::ChildProcess::start(ffmpegCommand(trial, {}));
        if (!ffmpeg) return failure("{}; {}; {}", ffmpeg.error().message, howToGetFfmpeg, advice);
        const std::string row(std::size_t{4} * spec.size.width, '\0');
        for (int y = 0; y < spec.size.height && (*ffmpeg)->write(row);) ++y;
        const Status encoded = statusOf((*ffmpeg)->finish());
        if (encoded) return &codec;
        if (firstComplaint.empty()) firstComplaint = encoded.error().message;
    }
    return failure("cannot write {} ({}); choose another format, or install an ffmpeg with the encoder {}; {}",
                   format.extension, firstComplaint, format.codecs.front().encoder, advice);
}

// The scene as a file of ffmpeg's metadata, since it may be too long for a command line.
std::string metadataOf(std::string_view scene) {
    std::string text = ";FFMETADATA1\ncomment=";
    for (const char c : scene) {
        if (std::string_view("=;#\\\n\r").find(c) != std::string_view::npos) text += '\\';
        text += c;
    }
    return text + '\n';
}

// For video.mp4 and the tag ".partial", this is video.partial.mp4, with a number added if that name is taken.
fs::path unusedNameBeside(const fs::path& path, std::string_view tag) {
    fs::path file = os::resolved(path);
    return os::unusedName(file.replace_extension(fmt::format("{}{}", tag, path.extension().string())));
}

class Video final : public Encoder {
public:
    Video(fs::path path, fs::path partial, double fps, std::string scene, std::unique_ptr<os::ChildProcess> ffmpeg)
        : path_(std::move(path)),
          partial_(std::move(partial)),
          fps_(fps),
          scene_(std::move(scene)),
          ffmpeg_(std::move(ffmpeg)) {}

    Status write(const Frame& frame) override {
        // A frame is dropped if its time is over before the file's next one is due.
        const double ends = static_cast<double>(frame.number + 1) / fps_;
        if (ends <= static_cast<double>(written_) / fpsInFile(path_, fps_)) return {};
        ++written_;
        if (ffmpeg_->write(frame.pixels.bytes) && !firstFfmpegError(ffmpeg_->errorOutput())) return {};
        return failure("ffmpeg stopped taking frames");
    }

    Status finish(Status soFar) override {
        Status status = statusOf(ffmpeg_->finish());
        if (status) status = soFar ? complete() : soFar;
        if (status) return {};
        if (bytes() > 0)
            return failure("{}; the frames so far are in {}", status.error().message, partial_.string());
        std::error_code ignored;
        fs::remove(partial_, ignored);
        return status;
    }

    std::uintmax_t bytes() const override {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(partial_, error);
        return error ? 0 : size;
    }

private:
    // Turns the partial file into the final one.
    Status complete() const {
        if (namesGif(path_) && !scene_.empty()) TRY(addNoteToGif(partial_, scene_));
        const VideoFormat& format = *videoFormatOf(path_);
        if (format.joiningOptions.empty()) return os::replaceFile(path_, partial_);
        // The partial file is in fragments, which many sites refuse. This joins them and puts the index first.
        const fs::path joined = unusedNameBeside(path_, ".joining");
        const auto command = ffmpegCommand(fmt::format("ffmpeg -nostdin -f mp4 -i FILE -c copy {} -f {} FILE",
                                                       format.joiningOptions, format.container),
                                           {partial_, joined});
        TRY_ASSIGN(const auto joining, os::ChildProcess::start(command));
        Status status = statusOf(joining->finish());
        if (status) status = os::replaceFile(path_, joined);
        std::error_code ignored;
        fs::remove(status ? partial_ : joined, ignored);
        return status;
    }

    fs::path path_;
    fs::path partial_;
    double fps_;  // Of the frames that arrive.
    std::int64_t written_ = 0;
    std::string scene_;
    std::unique_ptr<os::ChildProcess> ffmpeg_;
};

}  // namespace

bool namesVideo(const fs::path& path) {
    return videoFormatOf(path) != nullptr;
}

bool namesVideoWithAlpha(const fs::path& path) {
    return namesVideo(path) && !videoFormatOf(path)->alphaCodecs.empty();
}

bool namesGif(const fs::path& path) {
    return namesVideo(path) && videoFormatOf(path)->container == "gif";
}

double fpsInFile(const fs::path& path, double fps) {
    // A GIF gives delays in hundredths of a second, and players lengthen those of less than two.
    constexpr double fastestGif = 50;
    return namesGif(path) ? std::min(fps, fastestGif) : fps;
}

Result<std::string> checkForFfmpeg(const fs::path& path, const VideoSpec& spec) {
    const VideoFormat& format = *videoFormatOf(path);
    TRY_ASSIGN(const Codec* codec, workingCodec(format, spec));
    const Codec& best = codecsFor(format, spec).front();
    if (codec->title == best.title) return std::string();
    return fmt::format(
        "ffmpeg cannot encode this video as {}, so it is {}, which fewer players take; "
        "for {}, install an ffmpeg with {}",
        best.title, codec->title, best.title, best.encoder);
}

Result<std::unique_ptr<Encoder>> startVideo(const fs::path& path, const VideoSpec& spec, const std::string& scene) {
    const VideoFormat& format = *videoFormatOf(path);
    TRY_ASSIGN(const Codec* codec, workingCodec(format, spec));
    fs::path partial = unusedNameBeside(path, ".partial");
    const std::string options = fmt::format(
        "ffmpeg -nostdin {} -i pipe:0 -f ffmetadata -i FILE -map 0 -map_metadata 1 {} {} -flush_packets 1 -f {} "
        "FILE",
        inputOptions(spec.size, fpsInFile(path, spec.fps)), encodingOptions(format, *codec, spec),
        format.containerOptions, format.container);
    TRY_ASSIGN(auto ffmpeg,
               os::ChildProcess::start(ffmpegCommand(options, {os::ChildProcess::nameOfSideInput, partial}),
                                       metadataOf(scene)));
    return {std::make_unique<Video>(path, std::move(partial), spec.fps, scene, std::move(ffmpeg))};
}

}  // namespace ember::capture
