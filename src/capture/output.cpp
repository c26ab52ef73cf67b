#include "capture/output.h"

#include "capture/video.h"
#include "core/text.h"
#include "os/safe_file.h"

namespace ember::capture {

Result<Output> Output::named(const std::string& name, int firstFrame) {
    Output output{.name = name};
    if (os::namesStandardOutput(name)) {
        output.kind = Kind::Still;
    } else if (namesVideo(name)) {
        output.kind = Kind::Video;
    } else if (lowerCase(name).ends_with(".hdr")) {
        output.kind = Kind::Light;
    } else if (lowerCase(name).ends_with(".png")) {
        TRY_ASSIGN(output.frames, FrameNames::parse(name));
        output.kind = output.frames.numbered() ? Kind::Sequence : Kind::Still;
    } else {
        return badInput(
            "cannot tell what to write to {}: end the name in .png, .hdr, .mp4, .mkv, .webm, .mov or .gif", name);
    }
    const std::string firstFile = output.kind == Kind::Sequence ? output.frames.nameOf(firstFrame) : name;
    TRY_ASSIGN(output.claim, os::NameClaim::take(firstFile));
    TRY(os::checkWritable(firstFile));
    return output;
}

Status Output::checkHoldsAlpha(const std::string& name) {
    const bool isPng = os::namesStandardOutput(name) || lowerCase(name).ends_with(".png");
    if (isPng || namesVideoWithAlpha(name)) return {};
    return badInput("{} cannot have a transparent background; .png, .webm and .mov can", name);
}

}  // namespace ember::capture
