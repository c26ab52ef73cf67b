#pragma once

#include "sim/kernel.h"

namespace ember::bench {

struct Trial {
    int size = 0;  // The side of the grid that it was timed on.
    sim::TileShape shape;
    double cellUpdatesPerSecond = 0;
    std::string fault;  // Why the shape is unusable, if it is.
};

struct Tuning {
    sim::ShapeTable best;
    std::vector<Trial> trials;
};

// For each class of grid size, climbs from the default shape, one parameter at a time. It takes about so many
// seconds in all.
Result<Tuning> tune(gl::Device& device, double seconds, const std::function<void(const Trial&)>& onTrial);

}  // namespace ember::bench
