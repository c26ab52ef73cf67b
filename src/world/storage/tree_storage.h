#pragma once

#include "core/stopwatch.h"
#include "hashlife/stepper.h"
#include "world/storage/storage.h"

namespace ember::world {

// The cells of an unbounded world in a quadtree, which HashLife steps. A copy costs nothing.
// Its `spec().grid` has no bearing on the cells.
class TreeStorage final : public Storage {
public:
    // The stepper must be one for the spec's rule.
    TreeStorage(std::shared_ptr<hashlife::Stepper> stepper, WorldSpec spec, const hashlife::Tree& cells);

    const hashlife::Tree& cells() const { return now_; }

    // The length of the next jump, if `wanted` generations are to come. Jumps start short and double. HashLife
    // gains by long ones, but a job that is stopped keeps only the jumps that it has finished.
    std::int64_t nextJump(std::int64_t wanted) const { return std::min(wanted, jumpLength_); }
    // Jumps ahead, unless `mayGoOn` says no before the end. The same jump can then be taken up again.
    // The generation before is known afterwards only if `showsBirths`.
    Status jump(std::int64_t generations, bool showsBirths, const std::function<bool()>& mayGoOn);

    const WorldSpec& spec() const override { return spec_; }
    sim::Revision revision() const override { return revision_; }
    sim::VisibleWorld visible() const override;
    Box bounds() const override { return now_.summary().bounds; }
    sim::Census census(sim::CensusDetail detail, Point hashOrigin) const override;
    Result<CellBand> read(const Box& region, Generation which) const override;
    Result<hashlife::Tree> tree() const override { return now_; }
    Status edit(const Box& region, const BandEditor& editBand) override;
    Status amend(const Box& region, const BandEditor& editBand) override;
    Status clear(const Box& region) override;

private:
    void replaceCells(const hashlife::Tree& cells);
    void adaptJumpLength(std::int64_t generations, double longJumpSeconds);

    std::shared_ptr<hashlife::Stepper> stepper_;
    WorldSpec spec_;
    hashlife::Tree now_;
    hashlife::Tree before_;
    sim::Revision revision_ = sim::newRevision();

    std::int64_t jumpLength_ = 1;
    double secondsOnThisJump_ = 0;
    double secondsOnAllJumps_ = 0;
};

// Whether `Census::hash` is that of the GPU, which visits every cell. Otherwise there are too many, and it is one
// of the tree, which tells only whether two worlds have the same cells in the same places.
bool hasCellHash(const sim::Census& census);

// A sim::VisibleWorld::Counter for two successive generations in one store.
sim::CountedBlocks countBlocks(const hashlife::Tree& now, const hashlife::Tree& before, const Rule& rule,
                               Point corner, int level, Extent blocks);

}  // namespace ember::world
