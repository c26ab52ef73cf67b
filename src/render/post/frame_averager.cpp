#include "render/post/frame_averager.h"

#include "gl/state.h"

namespace ember::render {

gl::Program& FrameAverager::program(const gl::Texture& source, float weight) const {
    return device_.program({"render/post/frame_average.frag"})
        .texture("source", source)
        .set("factor", source.size().width / size_.width)
        .set("decodes", source.spec().format == GL_RGBA8)
        .set("weight", weight);
}

void FrameAverager::add(const gl::RenderTarget& picture, float weight) {
    constexpr gl::Cost costPerSample = 64;  // A fetch, and decoding it from sRGB.
    const gl::Cost samplesPerPixel = picture.texture().size().area() / size_.area();
    const gl::DebugGroup group("add to average");
    sum_.ensure({.format = GL_RGBA32F, .size = size_});
    sum_.bind();
    const gl::AdditiveBlending blending(gl::AdditiveBlending::Alpha::Add);
    program(picture.texture(), weight)
        .set("encodes", false)
        .set("dither", 0.0F)
        .set("frame", 0U)
        .drawFullScreen(gl::plainPixelCost + costPerSample * samplesPerPixel);
}

void FrameAverager::resolve(gl::RenderTarget& target, GLenum format, std::optional<unsigned> ditherSeed) {
    const gl::DebugGroup group("resolve average");
    target.ensure({.format = format, .size = size_});
    target.bind();
    program(sum_.texture(), 1)
        .set("encodes", format == GL_RGBA8)
        .set("dither", ditherSeed ? 1.0F : 0.0F)
        .set("frame", ditherSeed.value_or(0))
        .drawFullScreen();
    sum_.clear();
}

}  // namespace ember::render
