#pragma once

#include "world/edge_watch.h"
#include "world/kernel_chooser.h"
#include "world/recipe.h"
#include "world/snapshot.h"
#include "world/storage/tree_storage.h"

namespace ember::world {

// A world and the kernels that step it. Its cells are on the GPU, or if it is unbounded they may be in a tree.
// A call that fails leaves the world as it was, except that `advance` keeps the generations that it has stepped,
// and `edit` the bands that it has written.
class Simulation {
public:
    enum class Soups { MayBeCut, AreKeptWhole };

    static Result<Simulation> create(const Host& host, const Recipe& recipe, const KernelChoice& kernel);
    // A second world with the same cells, or with those of a snapshot. It shares this one's kernels.
    Result<Simulation> fork() const;
    Result<Simulation> forkFrom(const Snapshot& snapshot) const;

    // For reading the cells.
    const Storage& cells() const;
    // Null unless the cells are on the GPU, or in a tree.
    const GridStorage* onGpu() const { return grid_ ? &*grid_ : nullptr; }
    const TreeStorage* inTree() const { return tree_ ? &*tree_ : nullptr; }

    // The grid of an unbounded world says only how it is stored at present. What users see of it is `outline`.
    const WorldSpec& spec() const { return cells().spec(); }
    // The grid of a bounded world. For an unbounded one, its nominal grid or else a box that holds all the cells,
    // which is the same whichever kernel has stepped them. It may be larger than any grid.
    Box outline() const;
    std::int64_t generation() const { return spec().generation; }
    Box bounds() const { return cells().bounds(); }
    sim::Census census(sim::CensusDetail detail = sim::CensusDetail::Hash, Point hashOrigin = {}) const {
        return cells().census(detail, hashOrigin);
    }
    const Provenance& provenance() const { return provenance_; }
    const PatternInfo& info() const { return *provenance_.info; }

    // The kernel
    const Host& host() const { return kernels_->host(); }
    const KernelChoice& kernelChoice() const { return kernels_->choice(); }
    // The name of the kernel that steps the cells, which is never "auto".
    std::string_view kernelInUse() const {
        return tree_ ? nameOf(KernelKind::HashLife) : nameOf(sim::kernelFor(spec().rule, kernelChoice().onGpu()));
    }
    int stride() const { return grid_ ? kernels_->gpuKernel(spec()).stride() : 1; }
    const KernelWork& kernelWork() const { return kernels_->work; }
    // Does nothing if that kernel is in use already.
    Status useKernel(const KernelChoice& choice);
    // Compiles the kernel anew in any case, as is needed after its shaders have changed.
    Status rebuildKernel(const KernelChoice& choice);

    // Stepping
    // Compiles the shaders that a job of this length is worth. `advance` does so too, for its own length.
    Status prepare(std::int64_t generations);
    // The GPU may still be working afterwards. It stops early with an error, at an exact generation, if the world
    // has no more room or `Host::mayGoOn` says no. Once the deadline has passed it stops with no error, but only
    // HashLife can stop within a run of generations.
    Status advance(std::int64_t generations, const Deadline& deadline = {});
    // For how many more generations a stencil keeps some cells from following the rule.
    std::int64_t generationsHeld() const {
        return provenance_.stencil ? provenance_.stencil->generationsLeftAt(generation()) : 0;
    }
    // Takes the cells of a later generation, which have been stepped elsewhere. The world must be unbounded.
    Status skipTo(std::int64_t generation, const hashlife::Tree& cells);
    // Waits until the GPU has done all that it was given.
    void finish() const;
    // Whether a pattern from an unbounded world may have met the edge of a fixed grid.
    bool mayHaveReachedEdge() const { return edgeWatch_.mayHaveReachedEdge(); }

    // Editing
    // Keeps every cell: in its place if all fit there, else centred. Only a random soup may be cut to fit.
    // With no size, the world keeps its own.
    Status reshape(const Rule& rule, std::optional<Extent> size, Edges edges, Soups soups = Soups::MayBeCut);
    // Makes a world whose grid can grow able to hold cells in `region`.
    Status makeRoom(const Box& region);
    // These two are as in Storage.
    Status edit(const Box& region, const BandEditor& editBand);
    Status clear(const Box& region);
    // Call right after placing these cells. Its front sets out with the next step.
    void setStencil(CellBand shape);
    Status restore(const Snapshot& snapshot);

    // Empty if it would take more than `mostBytes`.
    std::optional<Snapshot> snapshot(std::int64_t mostBytes) const;

private:
    explicit Simulation(std::shared_ptr<Kernels> kernels) : kernels_(std::move(kernels)) {}

    bool choosesKernel() const { return kernelChoice().kind == KernelKind::Auto && suitsHashLife(spec()); }
    Status fill(const Recipe& recipe);
    Status keep(Result<GridStorage> cells);
    Status keep(WorldSpec spec, const hashlife::Tree& cells);
    Status moveToTree();
    // A grid that holds the cells of a tree, with a little room.
    Result<Box> gridRoundCells() const;
    Status moveToGpu();
    // Moves the cells if the chosen kernel cannot step them where they are.
    Status suitKernel();
    void learnOfGpu();
    // Moves them if they would be stepped faster elsewhere.
    void reconsiderKernel();
    Status stepTree(std::int64_t wanted, const Deadline& deadline);
    Status stepGrid(std::int64_t wanted, const Deadline& deadline);
    Status applyStencil();
    Status changeCells(const Box& region, const std::function<Status(Storage&)>& change);
    void noteEdit();

    std::shared_ptr<Kernels> kernels_;
    // Exactly one of these holds the cells.
    std::optional<GridStorage> grid_;
    std::optional<TreeStorage> tree_;
    Provenance provenance_;
    KernelChooser chooser_;
    EdgeWatch edgeWatch_;
};

}  // namespace ember::world
