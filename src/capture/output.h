#pragma once

#include "capture/frame_names.h"

namespace ember::capture {

// What a file's name asks for.
struct Output {
    enum class Kind { Still, Light, Sequence, Video };

    // Fails if the file could not be written, so that a long job need not end in that.
    static Result<Output> named(const std::string& name);
    bool keepsEveryFrame() const { return kind >= Kind::Sequence; }

    Kind kind{};
    std::string name;
    FrameNames frames;
};

}  // namespace ember::capture
