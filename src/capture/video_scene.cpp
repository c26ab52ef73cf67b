#include "capture/video_scene.h"

#include "capture/ffmpeg.h"
#include "core/limits.h"
#include "os/child_process.h"

namespace ember::capture {
namespace {

// ffmpeg's name for the kind of file, or empty. WebM is a kind of Matroska.
std::string_view containerOf(std::string_view start) {
    constexpr std::size_t firstBoxTypeAt = 4;  // An MP4 is a list of boxes, each a length, a type and data.
    if (start.starts_with("\x1A\x45\xDF\xA3")) return "matroska";
    return start.starts_with('\0') && start.find("ftyp") == firstBoxTypeAt ? "mp4" : "";
}

}  // namespace

bool startsAsVideo(std::string_view bytes) {
    return !containerOf(bytes).empty();
}

Result<std::string> sceneInVideo(ByteReader& video, std::string_view opening) {
    // ffprobe decodes no frame, and cannot be made to hold a tag that is much larger than a video's scene may be.
    const std::string options = fmt::format(
        "ffprobe -max_alloc {} -nofind_stream_info -show_entries format_tags=comment "
        "-of default=nw=1:nk=1 -f {} pipe:0",
        2 * limits::videoSceneBytes, containerOf(video.ahead(streamBufferBytes)));
    const auto started = os::ChildProcess::start(ffmpegCommand(options, {}));
    if (!started) return failure("{}; {}", started.error().message, howToGetFfmpeg);
    os::ChildProcess* ffprobe = started->get();
    ffprobe->limitProcessorTime(limits::videoSceneSeconds);
    auto ended = ffprobe->answerUnlessStopped([&] {
        // It closes its input once it has read the tags, which are usually at the start.
        while (!video.ahead().empty() && ffprobe->write(video.ahead())) video.skip(video.ahead().size());
    });
    TRY(video.status());
    if (!ended) return interruption();
    os::ChildProcess::Outcome& outcome = *ended;
    if (!outcome.succeeded())
        return badInput("cannot read it: {}", firstFfmpegError(outcome.errorOutput).value_or(outcome.ending));
    // On Windows, ffprobe ends each line with two characters.
    std::erase(outcome.output, '\r');
    return outcome.output.starts_with(opening) ? outcome.output : "";
}

}  // namespace ember::capture
