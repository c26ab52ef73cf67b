#pragma once

#include "gl/render_target.h"
#include "render/frame.h"

namespace ember::render {

// Finds what the scene covers, by comparing two drawings of it with different backdrops. So smoke, soot, glass and
// depth of field need no code of their own for transparency.
class MattePass {
public:
    // Takes a copy of the scene as drawn with `Frame::backdrop` at 1.
    void keepOverWhite(const gl::Texture& scene);
    // Writes the coverage to the picture's alpha, which may not be `overBlack` itself.
    void writeAlpha(const Frame& frame, const gl::Texture& overBlack, const gl::RenderTarget& picture) const;

private:
    gl::RenderTarget overWhite_{"scene over white"};
};

}  // namespace ember::render
