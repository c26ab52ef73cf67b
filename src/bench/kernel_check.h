#pragma once

#include "sim/kernel.h"

namespace ember::bench {

// Steps a soup on a grid of awkward size, and returns whether every cell equals the CPU loop's.
Result<bool> stepsExactly(gl::Device& device, sim::Kernel& kernel, const Rule& rule, Edges edges);

}  // namespace ember::bench
