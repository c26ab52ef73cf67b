#pragma once

#include "capture/frame_names.h"
#include "os/file_names.h"

namespace ember::capture {

// The kind of picture or video to write, as told by the file's name.
struct Output {
    // `Light` is a still of linear HDR light, taken before tone mapping.
    enum class Kind { Still, Light, Sequence, Video };

    // Also claims the name and checks that the file can be written, so that a long job fails at its start and not
    // at its end. Standard output takes a still. A sequence is claimed by its first file.
    static Result<Output> named(const std::string& name, int firstFrame = 0);
    // Fails, with advice, if a file of this name cannot be transparent.
    static Status checkHoldsAlpha(const std::string& name);
    bool keepsEveryFrame() const { return kind == Kind::Sequence || kind == Kind::Video; }

    Kind kind{};
    std::string name;
    FrameNames frames;
    os::NameClaim claim;
};

}  // namespace ember::capture
