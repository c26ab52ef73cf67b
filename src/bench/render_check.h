#pragma once

#include "bench/doctor.h"

namespace ember::bench {

// Draws each render pass on a tiny picture. A check fails on a GL error, on a shader that does not compile, on a
// picture that is blank or holds a NaN, and on a pass that leaves the picture as it is without it.
std::vector<Check> checkRenderPasses(gl::Device& device);

}  // namespace ember::bench
