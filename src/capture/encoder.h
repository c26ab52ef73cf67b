#pragma once

#include "capture/readback.h"

namespace ember::capture {

struct Frame {
    std::int64_t number = 0;
    Pixels pixels;
    std::string scene;  // Only for an encoder that keeps one with each frame.
};

// Turns frames into files. `write` is called from as many threads as `threads` says, and in order if that is one.
class Encoder {
public:
    virtual ~Encoder() = default;

    virtual int threads() const { return 1; }
    virtual bool keepsEachScene() const { return false; }
    virtual Status write(const Frame& frame) = 0;
    // Gets the first error so far, if there is one, and may add to it what has been kept.
    virtual Status finish(Status soFar) { return soFar; }
    // On disk so far. May be asked from any thread.
    virtual std::uintmax_t bytes() const = 0;
};

}  // namespace ember::capture
