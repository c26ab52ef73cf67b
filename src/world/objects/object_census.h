// Says what a pattern settles into. It needs no GL context, and may run on any thread.
#pragma once

#include "core/world_spec.h"
#include "world/objects/orbits.h"

namespace ember::world {

// A pattern with more cells than this is not taken apart, and no search for a period steps more cells in all.
inline constexpr std::int64_t mostCellsExamined = std::int64_t{1} << 22;

struct ObjectCount {
    std::string apgcode;
    std::string name;  // Empty if it has no common one.
    std::int64_t count = 0;
    Box example;  // Round one of them, in the generation of the census's `lifespan`.
};

struct ObjectCensus {
    // The first generation at which there are only periodic objects that will never meet.
    std::int64_t lifespan = 0;
    std::vector<ObjectCount> objects;  // The commonest first.
    // On a bounded grid: the cells that could not be identified, such as those that lean on a wall.
    std::int64_t otherCells = 0;
};

struct ObjectSearch {
    // The generations that are searched unless the user says otherwise.
    static constexpr std::int64_t usualLength = 1'000'000;

    std::int64_t mostGenerations = usualLength;
    std::size_t hashLifeBytes = std::size_t{64} << 20;
    std::function<bool(std::int64_t generation)> mayGoOn = [](std::int64_t /*generation*/) { return true; };
};

struct ObjectSearchResult {
    std::optional<ObjectCensus> census;
    // The cells at the end of their lifespan, or else as far ahead as was searched.
    hashlife::Tree reached;
    std::int64_t generation = 0;
    Status stopped;  // Why the search ended early, if it did.
};

// These fail, with the reason, unless `countObjects` can take a world like this, or one under this rule.
Status checkCountable(const WorldSpec& spec);
Status checkCountable(const Rule& rule);
// Cuts each orbit into its objects, and counts them by kind. The examples are placed as they are
// `generationsLater`, which may be negative.
std::vector<ObjectCount> tallyObjects(const std::vector<Orbit>& ash, OrbitFinder& finder, const Rule& rule,
                                      std::int64_t generationsLater = 0);
Result<ObjectSearchResult> countObjects(const hashlife::Tree& cells, const WorldSpec& spec,
                                        const ObjectSearch& search);

// The apgcode of all the cells as one object. Empty unless they have this period when alone on the plane, under a
// rule that `checkCountable` allows.
std::string apgcodeOfWhole(const hashlife::Tree& cells, const Rule& rule, std::int64_t period);

}  // namespace ember::world
