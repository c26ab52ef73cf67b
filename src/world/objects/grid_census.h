#pragma once

#include "world/objects/object_census.h"
#include "world/simulation.h"

namespace ember::world {

// Says what a world on a torus or between walls settles into. A fork of it is stepped until the whole grid repeats,
// which is its lifespan, and the objects are then told apart by the cells that they ever touch.
// It gives up after `mostGenerations`, and `Host::mayGoOn` can stop it.
Result<ObjectCensus> countObjectsOnGrid(const Simulation& simulation, std::int64_t mostGenerations);

}  // namespace ember::world
