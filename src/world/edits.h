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

// Clears the title's place and adds its cells, which a stencil then holds while they burn.
Status placeTitle(Simulation& simulation, const CellGrid& title, Point middle);

// Exactly the cells of a region.
Result<CellBand> cellsIn(const Simulation& simulation, const Box& region);
// Overwrites a rectangle of the world with these cells, the dead ones too.
Status replaceCells(Simulation& simulation, const CellBand& cells);
// Overwrites the old place of some cells with `leftBehind`, and then adds `moved` as a stamp. Returns what the
// stamp's rectangle held just before. Fails, with nothing changed, if the stamp does not fit.
Result<CellBand> moveCells(Simulation& simulation, const CellBand& leftBehind, const CellBand& moved);

// A density of 0 clears the region.
Status fillRegion(Simulation& simulation, const Box& region, double density, std::uint64_t seed = 0);

}  // namespace ember::world
