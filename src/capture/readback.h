#pragma once

#include "core/files/picture.h"
#include "gl/render_target.h"

namespace ember::capture {

// Waits for the GPU and copies what was drawn.
Picture readPicture(const gl::RenderTarget& target);

}  // namespace ember::capture
