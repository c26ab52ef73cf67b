#pragma once

#include "world/simulation.h"

namespace ember::world {

// The counts of a running world. They arrive a frame or so late, so that they never stall the GPU.
class PopulationLog {
public:
    explicit PopulationLog(gl::Device& device) : taker_(device) {}

    // Collects the last count if it has arrived, and starts another if the world has changed.
    void poll(const Simulation& simulation);

    // The same, but it waits for the count of the world as it is now.
    void catchUp(const Simulation& simulation);

    // Oldest first. Of the last `recentSamples` frames in which the world moved on, each has one. Earlier ones are
    // thinned out evenly.
    static constexpr std::size_t recentSamples = 300;
    const std::vector<sim::Census>& samples() const { return samples_; }
    sim::Census latest() const { return samples_.empty() ? sim::Census{} : samples_.back(); }

private:
    void add(const sim::Census& census);
    void thinOut();

    sim::CensusTaker taker_;
    std::vector<sim::Census> samples_;
    sim::Revision countedRevision_ = sim::Revision::None;
    WorldId countedWorld_ = WorldId::None;
};

}  // namespace ember::world
