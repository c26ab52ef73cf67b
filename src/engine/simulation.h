#pragma once

#include "core/files/saved_world.h"
#include "core/world_plan.h"
#include "engine/settings.h"
#include "sim/census.h"

namespace ember::engine {

inline constexpr std::string_view edgeWarning =
    "the pattern may have reached the edge of the grid, and so differ from an unbounded world; --edges grow avoids "
    "that";

// A world and the kernel that steps it. A call that fails leaves the world as it was.
class Simulation {
public:
    static Result<Simulation> create(gl::Device& device, const WorldRequest& request,
                                     const WorldSettings& settings);

    const sim::World& world() const { return world_; }
    const WorldSpec& spec() const { return world_.spec(); }
    const PatternInfo& info() const { return info_; }
    // Where the pattern was put. Empty for a soup.
    const Box& startingBox() const { return startingBox_; }
    sim::KernelKind kernelKind() const { return kernelKind_; }
    int stride() const { return kernel_->stride(); }

    // Cheap if the settings ask for the kernel that is in use.
    Status useKernel(const WorldSettings& settings);
    // Compiles what a job of this length deserves. `advance` does so too, for its own length.
    Status prepare(std::int64_t generations);
    // The GPU may still be working afterwards. A grid that can grow no further fails, at the last exact generation.
    Status advance(std::int64_t generations);
    // Whether a pattern from an unbounded world may have met the edge of a fixed grid.
    bool mayHaveReachedEdge() const { return mayHaveReachedEdge_; }
    double cellUpdates() const { return cellUpdates_; }
    double secondsCompiling() const { return secondsCompiling_; }
    // Keeps every cell in its place, and fails if one has no place in the new world.
    Status reshape(const Rule& rule, Extent size, Edges edges);

    sim::Census census(sim::CensusTaker::Hash hash = sim::CensusTaker::Hash::Compute) const;
    // The view reads from this simulation, and is valid until it changes.
    SavedWorld forSaving() const;

private:
    Simulation(gl::Device& device, sim::World world) : device_(&device), world_(std::move(world)) {}

    // How many of the wanted generations can be stepped before the edges need another look.
    Result<std::int64_t> clearRun(std::int64_t wanted);
    Result<std::int64_t> growFor(const Box& cells, std::int64_t wanted);

    gl::Device* device_;
    sim::World world_;
    sim::KernelKind kernelKind_{};
    bool skipsQuiet_ = false;
    std::unique_ptr<sim::Kernel> kernel_;
    PatternInfo info_;
    Box startingBox_;
    bool watchesEdges_ = false;
    bool mayHaveReachedEdge_ = false;
    int closeLooksLeft_ = 2000;
    std::int64_t clearGenerations_ = 0;
    double cellUpdates_ = 0;
    double secondsCompiling_ = 0;
};

}  // namespace ember::engine
