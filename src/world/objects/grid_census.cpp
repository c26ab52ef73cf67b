#include "world/objects/grid_census.h"

#include "world/cycles.h"

namespace ember::world {
namespace {

// No object is looked for that has a longer period, or that reaches further across the seam of a torus.
constexpr std::int64_t longestPeriodOnGrid = 120;
constexpr std::int64_t seamMargin = 128;
// Cells that are further apart than this have no neighbour in common.
constexpr int reachOfInfluence = 2;

// On a torus, adds the cells that lie beyond the seam, so that an object across it is whole.
CellList unrolled(const CellList& cells, const WorldSpec& spec) {
    if (!spec.topology().wraps()) return cells;
    const Box padded = spec.grid.padded(seamMargin);
    CellList all;
    for (std::int64_t row = -1; row <= 1; ++row) {
        for (std::int64_t column = -1; column <= 1; ++column) {
            for (const Point cell : movedBy(cells, {column * spec.grid.width, row * spec.grid.height})) {
                if (padded.contains(Box::at(cell, {1, 1}))) all.push_back(cell);
            }
        }
    }
    std::ranges::sort(all, comesFirst);
    return all;
}

// The cells that are alive in any of so many generations.
Result<CellList> envelopeOf(Simulation simulation, std::int64_t generations) {
    CellList envelope;
    for (std::int64_t i = 0; i < generations; ++i) {
        TRY_ASSIGN(const hashlife::Tree cells, simulation.cells().tree());
        envelope = unionOf(envelope, cellsOf(cells));
        TRY(simulation.advance(1));
    }
    return envelope;
}

Box boxRound(const CellList& cells) {
    Box box;
    for (const Point cell : cells) box = box.united(Box::at(cell, {1, 1}));
    return box;
}

// Whether the orbit, which was found on the open plane, is also what happens on this grid.
bool holdsOnGrid(const Orbit& orbit, const WorldSpec& spec) {
    const Box room = spec.topology().wraps() ? spec.grid.padded(seamMargin - reachOfInfluence) : spec.grid;
    for (std::int64_t generation = 0; generation <= orbit.period(); ++generation) {
        if (!room.contains(boxRound(orbit.after(generation)))) return false;
    }
    return true;
}

}  // namespace

Result<ObjectCensus> countObjectsOnGrid(const Simulation& simulation, std::int64_t mostGenerations) {
    const WorldSpec& spec = simulation.spec();
    TRY(checkCountable(spec.rule));
    TRY_ASSIGN(CycleResult settled, findCycle(simulation, mostGenerations));
    TRY(settled.stopped);
    if (!settled.cycle) return failure("it does not repeat within {} generations", mostGenerations);
    ObjectCensus census{.lifespan = settled.reached.generation()};
    const std::int64_t population = settled.reached.census(sim::CensusDetail::Basic).population;
    if (population > mostCellsExamined)
        return failure("it settles into {} cells, and at most {} are taken apart", population, mostCellsExamined);

    TRY_ASSIGN(const hashlife::Tree tree, settled.reached.cells().tree());
    const CellList cells = unrolled(cellsOf(tree), spec);
    const std::int64_t period = std::min(settled.cycle->period, longestPeriodOnGrid);
    TRY_ASSIGN(const CellList envelope, envelopeOf(std::move(settled.reached), period));

    const std::function<bool()> mayGoOn = [&] { return simulation.host().mayGoOn(census.lifespan); };
    TRY_ASSIGN(hashlife::Stepper stepper, hashlife::Stepper::create(spec.rule, ObjectSearch().hashLifeBytes));
    OrbitFinder finder(stepper, mostCellsExamined, mayGoOn);
    std::vector<Orbit> ash;
    census.otherCells = population;
    for (CellList& cluster : clustersOf(unrolled(envelope, spec), {.reach = reachOfInfluence}, mayGoOn)) {
        // Of the copies of an object that lies near the seam, only one starts on the grid.
        if (!spec.grid.contains(Box::at(cluster.front(), {1, 1}))) continue;
        std::erase_if(cluster,
                      [&cells](Point cell) { return !std::ranges::binary_search(cells, cell, comesFirst); });
        const std::optional<Orbit> orbit =
            cluster.empty() ? std::nullopt : finder.orbitOf(cluster, longestPeriodOnGrid);
        if (!orbit || !holdsOnGrid(*orbit, spec)) continue;
        ash.push_back(*orbit);
        census.otherCells -= std::ssize(cluster);
    }
    census.objects = tallyObjects(ash, finder, spec.rule);
    if (!mayGoOn()) return interruption();
    return census;
}

}  // namespace ember::world
