#pragma once

#include "sim/kernel.h"

namespace ember::bench {

struct Trial {
    sim::TileShape shape;
    double cellUpdatesPerSecond = 0;
    std::string fault;  // Why the shape is unusable, if it is.
};

struct Tuning {
    sim::TileShape best;
    std::vector<Trial> trials;
};

// Climbs from the device's default shape, one parameter at a time, for about so many seconds.
Result<Tuning> tune(gl::Device& device, double seconds, const std::function<void(const Trial&)>& onTrial);

}  // namespace ember::bench
