#pragma once

#include <cmath>

#include "engine/simulation.h"

namespace ember::engine {

// Tracks the middle of the cells. It learns their velocity, so that a spaceship neither lags nor shakes the view.
class Follower {
public:
    // Returns the way from the subject's centre to the cells, once `generations` more have passed. Waits for the
    // GPU.
    glm::dvec2 follow(const Simulation& simulation, double generations) {
        const Box cells = simulation.census(sim::CensusDetail::Basic).bounds;
        const Point corner = cells.corner() - simulation.origin().subject.centre();
        const glm::dvec2 seen = glm::dvec2(corner.x, corner.y) + glm::dvec2(cells.width, cells.height) / 2.0;
        const WorldSpec& spec = simulation.spec();
        const bool acrossSeam =
            spec.edges == Edges::Wrap && (2 * cells.width > spec.grid.width || 2 * cells.height > spec.grid.height);
        place_ += velocity_ * generations;
        if (cells.empty() || acrossSeam) {
            velocity_ = {};
        } else if (glm::distance(seen, place_) > 64) {
            place_ = seen;
        } else if (generations > 0) {
            // A critically damped filter, with a memory of about 16 generations.
            const double kept = std::exp(-generations / 16);
            velocity_ += (seen - place_) * (1 - kept) * (1 - kept) / generations;
            place_ += (seen - place_) * (1 - kept * kept);
        }
        return place_;
    }

private:
    glm::dvec2 place_{0};
    glm::dvec2 velocity_{0};
};

}  // namespace ember::engine
