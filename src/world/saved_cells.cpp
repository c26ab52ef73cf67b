#include "world/saved_cells.h"

#include "core/growth.h"
#include "core/stamp.h"
#include "hashlife/macrocell_nodes.h"
#include "hashlife/tree_builder.h"
#include "hashlife/tree_reading.h"

namespace ember::world {
namespace {

// Completes a world whose cells are those of a tree. The writers add nothing to the tree's store.
SavedWorld withCellsOf(const hashlife::Tree& tree, SavedWorld world) {
    const int states = world.spec.rule.states;
    world.population = tree.summary().population;
    world.current = [tree, states](const Box& region) -> Result<CellBand> {
        return hashlife::bandOf(tree, region, planesFor(states));
    };
    if (!world.previous) world.previous = world.current;
    world.visitRuns = [tree](const RunVisitor& visit, const std::function<bool()>& isWanted) {
        hashlife::visitRuns(tree, visit, isWanted);
    };
    world.macrocellNodes = [tree, states](const ByteSink& sink) {
        return hashlife::writeMacrocellNodes(tree, states, sink);
    };
    return world;
}

SavedWorld selectionToSave(const Simulation& simulation, const Box& selection) {
    SavedWorld world{.spec = simulation.spec(), .occupied = selection};
    world.spec.grid = selection;
    world.spec.edges = Edges::Grow;
    // In an unbounded world, far more may be selected than could be read band by band.
    if (!fitsSomeGrid(selection)) world.occupied = selection.intersected(simulation.bounds());
    if (const TreeStorage* tree = simulation.inTree()) {
        world.previous = [tree](const Box& region) { return tree->read(region, Generation::Previous); };
        return withCellsOf(tree->cells().inside(selection), world);
    }
    const GridStorage* grid = simulation.onGpu();
    world.current = [grid](const Box& region) { return grid->readExactly(region, Generation::Current); };
    world.previous = [grid](const Box& region) { return grid->readExactly(region, Generation::Previous); };
    return withMacrocellsFromBands(world);
}

}  // namespace

SavedWorld withMacrocellsFromBands(SavedWorld world) {
    world.macrocellNodes = [reader = world.current, occupied = world.occupied,
                            states = world.spec.rule.states](const ByteSink& sink) -> Status {
        TRY_ASSIGN(const auto tree, hashlife::treeOf(reader, occupied, std::make_shared<hashlife::NodeStore>()));
        return hashlife::writeMacrocellNodes(tree, states, sink);
    };
    return world;
}

SavedWorld cellsToSave(const CellBand& band, WorldSpec spec) {
    spec.grid = Box::at(band.corner, band.cells.size());
    spec.edges = Edges::Grow;
    const BandReader reader = [band](const Box& region) -> Result<CellBand> {
        return CellBand{.cells = partOf(band.cells, region.moved(Point{} - band.corner)),
                        .corner = region.corner()};
    };
    return withMacrocellsFromBands({.spec = spec, .occupied = spec.grid, .current = reader, .previous = reader});
}

SavedWorld cellsToSave(const Simulation& simulation, const Box& selection) {
    if (!selection.empty()) return selectionToSave(simulation, selection);
    const auto readerOf = [&simulation](Generation which) -> BandReader {
        return [&simulation, which](const Box& region) { return simulation.cells().read(region, which); };
    };
    SavedWorld world{.spec = simulation.spec(),
                     .info = simulation.info(),
                     .occupied = simulation.bounds(),
                     .current = readerOf(Generation::Current),
                     .previous = readerOf(Generation::Previous)};
    world.spec.grid = simulation.outline();
    const TreeStorage* tree = simulation.inTree();
    return tree != nullptr ? withCellsOf(tree->cells(), world) : withMacrocellsFromBands(world);
}

SavedWorld cellsToSave(const std::shared_ptr<const Snapshot>& snapshot) {
    SavedWorld world{.spec = snapshot->spec_, .info = *snapshot->provenance_.info, .occupied = snapshot->bounds_};
    if (world.spec.topology().isUnbounded())
        world.spec.grid = gridToHold(snapshot->provenance_.nominalGrid, world.occupied);
    if (snapshot->tree_) return withCellsOf(*snapshot->tree_, world);
    world.current = [snapshot](const Box& region) -> Result<CellBand> {
        CellBand band{.cells = CellGrid(region.extent(), planesFor(snapshot->spec_.rule.states)),
                      .corner = region.corner()};
        overlay(snapshot->band_.cells, snapshot->band_.corner - band.corner, band.cells);
        return band;
    };
    world.previous = world.current;
    return withMacrocellsFromBands(world);
}

}  // namespace ember::world
