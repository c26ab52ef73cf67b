#pragma once

#include "core/files/saved_world.h"
#include "hashlife/tree.h"
#include "sim/census.h"
#include "sim/visible_world.h"

namespace ember::world {

enum class Generation { Current, Previous };
// Changes a band of cells, whose top left one lies at `corner` on the plane.
using BandEditor = std::function<void(CellGrid& band, Point corner)>;

// A world's cells, and those of the generation before: on the GPU (GridStorage) or in a quadtree (TreeStorage).
// Until the first step after a change of cells, the previous generation is the same as the current one.
class Storage {
public:
    virtual const WorldSpec& spec() const = 0;
    virtual sim::Revision revision() const = 0;
    virtual sim::VisibleWorld visible() const = 0;

    // The box round the cells that are not dead. It is counted once for each revision.
    virtual Box bounds() const = 0;
    virtual sim::Census census(sim::CensusDetail detail, Point hashOrigin) const = 0;
    // At least `region`, whose sides must be those of a possible grid.
    virtual Result<CellBand> read(const Box& region, Generation which) const = 0;
    virtual Result<hashlife::Tree> tree() const = 0;

    // On a torus the region may cross the seam. What lies beyond the edge of a grid is left out.
    virtual Status edit(const Box& region, const BandEditor& editBand) = 0;
    // An edit that counts as part of the step just taken, so that its births and deaths still show.
    virtual Status amend(const Box& region, const BandEditor& editBand) = 0;
    virtual Status clear(const Box& region) = 0;

protected:
    ~Storage() = default;
};

}  // namespace ember::world
