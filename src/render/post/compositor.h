#pragma once

#include <string>

#include "gl/device.h"
#include "gl/render_target.h"

namespace ember::render {

// What goes behind and in front of a picture.
struct Composition {
    glm::vec3 background{0};       // sRGB.
    bool isTransparent = false;    // Whether the result has alpha, in place of the background.
    std::string caption;           // It must pass `checkLettering`.
    bool captionHasStrip = false;  // Whether it stands on a strip of background, or else on a small dark plate.

    bool changesPicture() const { return isTransparent || background != glm::vec3(0) || !caption.empty(); }
};

// The rows of pixels that this caption's strip takes at the bottom of a picture.
int heightOfCaptionStrip(std::string_view caption, int pictureWidth);

// The width in pixels of the narrowest picture in which this caption need not shrink.
int widthNeededByCaption(std::string_view caption);

// The last pass. It comes after supersampling, so that a caption is sharp, and so that a transparent picture over
// its background is the same as the opaque one.
class Compositor {
public:
    // The picture must have its coverage in alpha, unless the composition is opaque and its background black.
    const gl::RenderTarget& run(gl::Device& device, const gl::RenderTarget& picture,
                                const Composition& composition);
    const gl::RenderTarget& result() const { return result_; }

private:
    void letter(const std::string& caption, Extent picture);

    gl::RenderTarget result_{"composite"};
    gl::Texture letters_;
    int padding_ = 0;  // In pixels, round the letters.
    // What `letters_` was made for.
    std::string caption_;
    Extent size_;
};

}  // namespace ember::render
