// Changes to a world's cells. Positions are on the plane, and wrap round a torus.
#pragma once

#include "world/simulation.h"

namespace ember::world {

// Sets the cells under a round brush that moves from one cell to another.
Status drawLine(Simulation& simulation, Point from, Point to, int diameter, int state);

// Where a stamp or brush lies when it is held by its middle.
inline Box heldAt(const CellGrid& stamp, Point middle) {
    return Box::centred(stamp.size()).moved(middle);
}

// Adds the stamp's cells. Fails rather than lose one of them.
Status placeStamp(Simulation& simulation, const CellGrid& stamp, Point middle);

// Exactly the cells of a region.
Result<CellBand> cellsIn(const Simulation& simulation, const Box& region);
// Makes the place of `vacated` hold its cells and no others, and then adds those of `placed`. Returns what the
// place of `placed` held before that. Fails, with nothing changed, if `placed` does not fit.
Result<CellBand> moveCells(Simulation& simulation, const CellBand& vacated, const CellBand& placed);

// A density of 0 clears the region.
Status fillRegion(Simulation& simulation, const Box& region, double density, std::uint64_t seed = 0);

}  // namespace ember::world
