#pragma once

#include <algorithm>
#include <utility>

#include "core/stopwatch.h"
#include "world/simulation.h"

namespace ember::ui {

struct Pace {
    double frameSeconds = 0;
    double generationsPerSecond = 0;
    double cellUpdatesPerSecond = 0;
};

// Averages over half a second, so that the figures can be read.
class PaceMeter {
public:
    const Pace& pace() const { return pace_; }

    // Call once a frame.
    void count(const world::Simulation& simulation) {
        const Reading now{simulation.provenance().world, simulation.generation(),
                          simulation.kernelWork().cellUpdates};
        ++frames_;
        if (now.world == last_.world && now.generation > last_.generation) {
            generations_ += static_cast<double>(now.generation - last_.generation);
            cellUpdates_ += std::max(now.cellUpdates - last_.cellUpdates, 0.0);
        }
        last_ = now;
        if (stopwatch_.seconds() < 0.5) return;
        const double seconds = stopwatch_.lap();
        pace_ = {.frameSeconds = seconds / std::exchange(frames_, 0),
                 .generationsPerSecond = std::exchange(generations_, 0) / seconds,
                 .cellUpdatesPerSecond = std::exchange(cellUpdates_, 0) / seconds};
    }

private:
    struct Reading {
        world::WorldId world = world::WorldId::None;
        std::int64_t generation = 0;
        double cellUpdates = 0;
    };

    Stopwatch stopwatch_;
    int frames_ = 0;
    double generations_ = 0;
    double cellUpdates_ = 0;
    Reading last_;
    Pace pace_;
};

}  // namespace ember::ui
