#include "world/objects/grid_census.h"

#include "world/cycles.h"

namespace ember::world {
namespace {

// An oscillator with a longer period stays unidentified. Each generation of it costs a copy of all the cells, and
// the periods that soups leave (2, 3, 4, 5, 6, 8, 15 and 30) all divide this one.
constexpr std::int64_t longestPeriodOnGrid = 120;
// So many cells beyond the seam of a torus are looked at. The objects that soups leave are far smaller.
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

// The cells of the grid that these stand for. The grid must be a torus, unless they lie on it.
CellList rolledUp(CellList cells, const WorldSpec& spec) {
    for (Point& cell : cells) cell = spec.topology().canonical(cell).value_or(cell);
    std::ranges::sort(cells, comesFirst);
    return cells;
}

// Steps a fork of the world, and shows `visit` the cells of so many generations, counted from 0.
Status visitGenerations(const Simulation& simulation, std::int64_t count,
                        const std::function<void(std::int64_t, const CellList&)>& visit) {
    TRY_ASSIGN(Simulation fork, simulation.fork());
    for (std::int64_t age = 0; age < count; ++age) {
        TRY_ASSIGN(const hashlife::Tree cells, fork.cells().tree());
        visit(age, cellsOf(cells));
        TRY(fork.advance(1));
    }
    return {};
}

// Whether the orbit, which was found on the open plane, is also what happens on this grid.
bool holdsOnGrid(const Orbit& orbit, const WorldSpec& spec) {
    const Box room = spec.topology().wraps() ? spec.grid.padded(seamMargin - reachOfInfluence) : spec.grid;
    for (std::int64_t generation = 0; generation <= orbit.period(); ++generation) {
        if (!room.contains(boxRound(orbit.after(generation)))) return false;
    }
    return true;
}

// Takes apart a world that is in its cycle.
class AshOnGrid {
public:
    AshOnGrid(const Simulation& settled, std::int64_t period, OrbitFinder& finder,
              const std::function<bool()>& mayGoOn)
        : settled_(settled),
          spec_(settled.spec()),
          generations_(std::min(period, longestPeriodOnGrid)),
          finder_(finder),
          mayGoOn_(mayGoOn) {}

    Result<std::vector<Orbit>> find() {
        TRY_ASSIGN(const hashlife::Tree tree, settled_.cells().tree());
        const CellList cells = cellsOf(tree);
        if (spec_.topology().wraps()) TRY(findSpaceships(cells));

        // An oscillator may be in several pieces in any one generation, but the cells that it ever touches are not.
        CellList touched;
        TRY(visitGenerations(settled_, generations_, [&](std::int64_t age, const CellList& alive) {
            touched = unionOf(touched, without(alive, cellsOfSpaceships(age)));
        }));
        const CellList standing = unrolled(without(cells, cellsOfSpaceships(0)), spec_);
        std::vector<Orbit> ash = spaceships_;
        for (CellList& cluster : clustersOnGrid(touched)) {
            std::erase_if(cluster,
                          [&](Point cell) { return !std::ranges::binary_search(standing, cell, comesFirst); });
            const auto orbit = cluster.empty() ? std::nullopt : finder_.orbitOf(cluster, longestPeriodOnGrid);
            if (orbit && holdsOnGrid(*orbit, spec_)) ash.push_back(*orbit);
        }
        return ash;
    }

private:
    // Of the copies of a cluster that lies near the seam, this keeps the one that starts on the grid.
    std::vector<CellList> clustersOnGrid(const CellList& cells) const {
        std::vector<CellList> clusters = clustersOf(unrolled(cells, spec_), {.reach = reachOfInfluence}, mayGoOn_);
        std::erase_if(clusters, [this](const CellList& cluster) {
            return !spec_.grid.contains(Box::at(cluster.front(), {1, 1}));
        });
        return clusters;
    }

    // They are found first, because their tracks go round the torus and would join all that they pass.
    Status findSpaceships(const CellList& cells) {
        for (const CellList& cluster : clustersOnGrid(cells)) {
            const std::optional<Orbit> orbit = finder_.orbitOf(cluster, longestPeriodOnGrid);
            if (orbit && orbit->isSpaceship()) spaceships_.push_back(*orbit);
        }
        if (spaceships_.empty()) return {};
        // One that does not fly on is a part of something else.
        return visitGenerations(settled_, generations_, [this](std::int64_t age, const CellList& alive) {
            std::erase_if(spaceships_, [&](const Orbit& ship) {
                return !std::ranges::all_of(rolledUp(ship.after(age), spec_), [&alive](Point cell) {
                    return std::ranges::binary_search(alive, cell, comesFirst);
                });
            });
        });
    }

    CellList cellsOfSpaceships(std::int64_t age) const {
        CellList all;
        for (const Orbit& ship : spaceships_) std::ranges::copy(ship.after(age), std::back_inserter(all));
        return rolledUp(std::move(all), spec_);
    }

    const Simulation& settled_;
    const WorldSpec& spec_;
    std::int64_t generations_;
    OrbitFinder& finder_;
    const std::function<bool()>& mayGoOn_;
    std::vector<Orbit> spaceships_;
};

}  // namespace

Result<ObjectCensus> countObjectsOnGrid(const Simulation& simulation, std::int64_t mostGenerations) {
    const Rule& rule = simulation.spec().rule;
    TRY(checkCountable(rule));
    if (const Edges edges = simulation.spec().edges; edges != Edges::Wrap && edges != Edges::Dead)
        return badInput("a census needs a torus, walls or no edges, and these are {}", nameOf(edges));
    TRY_ASSIGN(const CycleResult settled, findCycle(simulation, mostGenerations));
    TRY(settled.stopped);
    if (!settled.cycle) return failure("it does not repeat within {} generations", mostGenerations);
    const std::int64_t population = settled.reached.census(sim::CensusDetail::Basic).population;
    if (population > mostCellsExamined)
        return failure("it settles into {} cells, and at most {} are taken apart", population, mostCellsExamined);

    ObjectCensus census{.lifespan = settled.reached.generation(), .otherCells = population};
    const std::function<bool()> mayGoOn = [&] { return simulation.host().mayGoOn(census.lifespan); };
    TRY_ASSIGN(hashlife::Stepper stepper, hashlife::Stepper::create(rule, ObjectSearch().hashLifeBytes));
    OrbitFinder finder(stepper, mostCellsExamined, mayGoOn);
    TRY_ASSIGN(const std::vector<Orbit> ash,
               AshOnGrid(settled.reached, settled.cycle->period, finder, mayGoOn).find());
    for (const Orbit& orbit : ash) census.otherCells -= std::ssize(orbit.after(0));
    census.objects = tallyObjects(ash, finder, rule);
    if (!mayGoOn()) return interruption();
    return census;
}

}  // namespace ember::world
