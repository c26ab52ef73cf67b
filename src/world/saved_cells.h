// A world's cells as the writers of pattern files take them.
#pragma once

#include "world/simulation.h"

namespace ember::world {

// The whole world if `selection` is empty. Otherwise the selected cells, as an unbounded world of their own.
// The result reads from the simulation, and so is valid only until that changes.
SavedWorld cellsToSave(const Simulation& simulation, const Box& selection = {});
// The result stays valid, on any thread. A snapshot has no previous generation, so every cell counts as a survivor.
SavedWorld cellsToSave(const std::shared_ptr<const Snapshot>& snapshot);

// These cells alone, as an unbounded world under the rule and at the generation of `spec`.
SavedWorld cellsToSave(const CellBand& band, WorldSpec spec);

// Completes a world that is read in bands: its macrocell nodes are then made from what `current` reads.
SavedWorld withMacrocellsFromBands(SavedWorld world);

}  // namespace ember::world
