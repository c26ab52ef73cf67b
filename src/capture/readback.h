#pragma once

#include <deque>

#include "core/pictures/picture.h"
#include "gl/render_target.h"

namespace ember::capture {

// Four bytes per pixel, bottom row first: what drivers read back fastest.
struct Pixels {
    Extent size;
    std::string bytes;

    Picture picture(bool withAlpha = false) const;
};

// These wait for the GPU and copy what was drawn.
Picture readPicture(const gl::RenderTarget& target, bool withAlpha = false);
// Red, green and blue of a floating-point target, top row first.
std::vector<float> readLight(const gl::RenderTarget& target);

// Reads frames back asynchronously through a ring of pixel buffer objects, while the GPU draws the next ones
// (Hrabcak and Masserann, "Asynchronous Buffer Transfers", in OpenGL Insights, 2012).
class ReadbackRing {
public:
    bool empty() const { return pending_.empty(); }
    bool full() const { return pending_.size() == framesInFlight; }
    bool ready() const { return !empty() && pending_.front().fence.reached(); }

    void start(const gl::RenderTarget& target);
    // The oldest frame. Waits unless `ready`.
    Result<Pixels> collect();

private:
    // One being drawn, one being copied, and one being collected.
    static constexpr std::size_t framesInFlight = 3;

    struct Slot {
        gl::Buffer buffer;
        gl::Fence fence;
        Extent size;
    };

    std::deque<Slot> pending_;
    std::vector<gl::Buffer> spare_;
};

}  // namespace ember::capture
