#pragma once

#include <optional>

#include "gl/device.h"
#include "gl/render_target.h"

namespace ember::render {

// An accumulation buffer. It averages in linear light: over pixels for supersampling, and over time for motion blur
// and fades.
// A target of 8 bits is taken to hold sRGB, and any other linear light.
class FrameAverager {
public:
    FrameAverager(gl::Device& device, Extent size) : device_(device), size_(size) {}

    // The picture's sides must be the same whole multiple of `size`. A frame's weights should add up to 1.
    void add(const gl::RenderTarget& picture, float weight);
    // Writes the sum to a target of that size, and starts a new frame. With a seed, it is dithered.
    void resolve(gl::RenderTarget& target, GLenum format, std::optional<unsigned> ditherSeed = {});
    Extent size() const { return size_; }

private:
    gl::Program& program(const gl::Texture& source, float weight) const;

    gl::Device& device_;
    Extent size_;
    gl::RenderTarget sum_{"frame average"};
};

}  // namespace ember::render
