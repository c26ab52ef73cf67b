#pragma once

#include "world/kernels.h"
#include "world/storage/storage.h"

namespace ember::world {

// Cells on the GPU, in a grid. Where the world has no edge, the grid grows before they can reach its own.
// Reading waits for the GPU. A call that fails leaves the cells as they were, except that `edit` keeps the bands
// that it has written.
class GridStorage final : public Storage {
public:
    // `fill` puts the cells into an empty world.
    static Result<GridStorage> create(Kernels& kernels, const WorldSpec& spec,
                                      const std::function<void(sim::World&)>& fill);
    // With those cells of the tree that lie on the grid after the shift.
    static Result<GridStorage> of(Kernels& kernels, const WorldSpec& spec, const hashlife::Tree& cells,
                                  Point shift = {});
    // As sim::World::copiedInto.
    Result<GridStorage> copiedInto(Kernels& kernels, const WorldSpec& spec, Point shift = {}) const;

    const sim::World& packed() const { return world_; }

    // Compiles the shaders that a job of this length is worth.
    Status prepare(Kernels& kernels, std::int64_t generations) const;
    // Steps by up to `most` generations, of `toCome` in all. The GPU may still be working afterwards.
    Status advance(Kernels& kernels, std::int64_t most, std::int64_t toCome);
    // Enlarges the grid, as far as it can grow, so that it holds `region`.
    Status makeRoom(Kernels& kernels, const Box& region);

    const WorldSpec& spec() const override { return world_.spec(); }
    sim::Revision revision() const override { return world_.revision(); }
    sim::VisibleWorld visible() const override;
    Box bounds() const override;
    sim::Census census(sim::CensusDetail detail, Point hashOrigin) const override;
    Result<CellBand> read(const Box& region, Generation which) const override;
    Result<hashlife::Tree> tree() const override;
    Status edit(const Box& region, const BandEditor& editBand) override;
    Status amend(const Box& region, const BandEditor& editBand) override;
    Status clear(const Box& region) override;

    // As `bounds`, but it tells of a failure.
    Result<Box> checkedBounds() const;
    // Exactly the region, even where it crosses the seam of a torus or leaves the grid.
    Result<CellBand> readExactly(const Box& region, Generation which) const;

private:
    // The two generations as trees, for a view from so far away that no shader could count its blocks.
    struct Trees {
        sim::Revision revision;
        hashlife::Tree now;
        hashlife::Tree before;
    };

    GridStorage(gl::Device& device, sim::World world) : device_(&device), world_(std::move(world)) {}

    Result<hashlife::Tree> treeOf(const Box& region, Generation which,
                                  const std::shared_ptr<hashlife::NodeStore>& store) const;
    Status growAhead(Kernels& kernels, std::int64_t toCome);
    Status moveOnto(Kernels& kernels, const Box& grid);

    gl::Device* device_;
    sim::World world_;
    std::int64_t generationsClearOfEdges_ = 0;
    mutable Box bounds_;
    mutable sim::Revision boundsRevision_ = sim::Revision::None;
    mutable std::optional<Trees> seenFromAfar_;
};

}  // namespace ember::world
