#pragma once

#include "core/files/saved_world.h"
#include "core/world_plan.h"
#include "engine/settings.h"
#include "sim/census.h"

namespace ember::engine {

inline constexpr std::string_view edgeWarning =
    "the pattern may have reached the edge of the grid, and so differ from an unbounded world; --edges grow avoids "
    "that";

// Where a world came from. Stepping changes none of it.
struct Origin {
    struct Soup {
        std::int64_t seed = 0;
        double density = 0;
    };

    std::shared_ptr<const PatternInfo> info = std::make_shared<PatternInfo>();
    render::Subject subject;
    std::optional<Soup> soup;   // While the world is a soup that nothing but time has changed.
    bool random = false;        // A soup that nobody has drawn on, whatever its rule and size have become.
    bool watchesEdges = false;  // For a pattern from an unbounded world.
    bool justDrawn = false;     // Whether the last change was one of cells.
    std::uint64_t opening = 0;  // Differs between worlds.
    std::uint64_t version = 0;  // Differs after every change but a step.
};

// A world in main memory: only the box round its cells.
struct Snapshot {
    WorldSpec spec;
    Origin origin;
    Box region;  // Word-aligned, from the grid's corner.
    CellGrid cells;
    bool mayHaveReachedEdge = false;

    std::int64_t bytes() const;
};

// A world and the kernel that steps it. A call that fails leaves the world as it was.
class Simulation {
public:
    // Changes a band of cells, whose top left one lies at `corner` on the plane.
    using Editor = std::function<void(CellGrid& band, Point corner)>;

    static Result<Simulation> create(gl::Device& device, const WorldRequest& request,
                                     const WorldSettings& settings);
    // A second world with the same cells, which shares this one's kernel.
    Result<Simulation> fork() const;

    const sim::World& world() const { return world_; }
    const WorldSpec& spec() const { return world_.spec(); }
    const Origin& origin() const { return origin_; }
    const PatternInfo& info() const { return *origin_.info; }
    sim::KernelKind kernelKind() const { return kernelKind_; }
    int stride() const { return kernel_->stride(); }

    // Cheap if the settings ask for the kernel that is in use.
    Status useKernel(const WorldSettings& settings);
    Status rebuildKernel(const WorldSettings& settings);
    // Compiles what a job of this length deserves. `advance` does so too, for its own length.
    Status prepare(std::int64_t generations);
    // The GPU may still be working afterwards. A grid that can grow no further fails, at the last exact generation.
    Status advance(std::int64_t generations);
    // Whether a pattern from an unbounded world may have met the edge of a fixed grid.
    bool mayHaveReachedEdge() const { return mayHaveReachedEdge_; }
    double cellUpdates() const { return cellUpdates_; }
    double secondsCompiling() const { return secondsCompiling_; }

    // Keeps every cell: in its place if all fit there, else centred. Only a random soup is cut to fit.
    Status reshape(const Rule& rule, Extent size, Edges edges);
    // Enlarges a grid that can grow, so that it holds `region`.
    Status makeRoom(const Box& region);
    // On a torus the region may cross the seam. Elsewhere, what lies off the grid is left out.
    Status edit(const Box& region, const Editor& editor);
    // What the views centre on. Empty for the whole grid.
    void focusOn(const Box& pattern) { origin_.subject.pattern = pattern; }

    // Empty if it would take more than `mostBytes`.
    std::optional<Snapshot> snapshot(std::int64_t mostBytes) const;
    Status restore(const Snapshot& snapshot);

    sim::Census census(sim::CensusDetail detail = sim::CensusDetail::Hash, Point hashOrigin = {}) const;
    // These views read from this simulation, and are valid until it changes.
    SavedWorld forSaving() const;
    // A region as an unbounded world of its own.
    SavedWorld forSaving(const Box& region) const;

private:
    Simulation(gl::Device& device, sim::World world) : device_(&device), world_(std::move(world)) {}

    // How many of the wanted generations can be stepped before the edges need another look.
    Result<std::int64_t> clearRun(std::int64_t wanted);
    Result<std::int64_t> growFor(const Box& cells, std::int64_t wanted);
    Status adopt(Result<sim::World> world);
    void noteChange(bool drawn);
    BandReader readerOf(const sim::PackedGrid& grid) const;

    gl::Device* device_;
    sim::World world_;
    sim::KernelKind kernelKind_{};
    bool skipsQuiet_ = false;
    std::shared_ptr<sim::Kernel> kernel_;
    Origin origin_;
    bool mayHaveReachedEdge_ = false;
    int closeLooksLeft_ = 2000;
    std::int64_t clearGenerations_ = 0;
    double cellUpdates_ = 0;
    double secondsCompiling_ = 0;
};

}  // namespace ember::engine
