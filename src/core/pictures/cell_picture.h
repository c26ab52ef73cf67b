// The world as one pixel per cell: survivors red, newborn green, dying cells blue and fading, dead cells black.
#pragma once

#include "core/files/saved_world.h"

namespace ember {

// No header, top row first, three bytes per cell.
Status writeRaw(const SavedWorld& world, const ByteSink& sink);
Status writeCellPng(const SavedWorld& world, const ByteSink& sink);
Status checkFitsCellPng(Extent grid);
// Out of 255, for a state above 1. The exact flat view has the same shades.
int blueOfDyingState(int state, int states);

}  // namespace ember
