#include "world/storage/grid_storage.h"

#include "core/growth.h"
#include "core/limits.h"
#include "core/stamp.h"
#include "core/stopwatch.h"
#include "hashlife/tree_builder.h"
#include "hashlife/tree_reading.h"
#include "world/storage/tree_storage.h"

namespace ember::world {

Result<GridStorage> GridStorage::create(Kernels& kernels, const WorldSpec& spec,
                                        const std::function<void(sim::World&)>& fill) {
    TRY(kernels.openGpu());
    TRY_ASSIGN(sim::World world, sim::World::create(kernels.device(), spec));
    GridStorage storage(kernels.device(), std::move(world));
    TRY(storage.prepare(kernels, 0));
    fill(storage.world_);
    TRY(kernels.device().check());
    return storage;
}

Result<GridStorage> GridStorage::of(Kernels& kernels, const WorldSpec& spec, const hashlife::Tree& cells,
                                    Point shift) {
    return create(kernels, spec, [&](sim::World& world) {
        const Box occupied = cells.summary().bounds.moved(shift).intersected(spec.grid);
        if (occupied.empty()) return;
        world.noteSeeded(occupied);
        const sim::PackedGrid& grid = world.current();
        for (const Box& rows : bandsOf(grid.wordAligned(occupied.moved(Point{} - spec.grid.corner())))) {
            const Box inTree = rows.moved(spec.grid.corner() - shift);
            world.write(hashlife::bandOf(cells, inTree, grid.planes()).cells, rows.corner());
        }
    });
}

Result<GridStorage> GridStorage::copiedInto(Kernels& kernels, const WorldSpec& spec, Point shift) const {
    TRY_ASSIGN(sim::World world, world_.copiedInto(*device_, spec, shift));
    GridStorage copy(*device_, std::move(world));
    TRY(copy.prepare(kernels, 0));
    return copy;
}

// ---- Stepping

Status GridStorage::prepare(Kernels& kernels, std::int64_t generations) const {
    TRY(kernels.openGpu());
    const Stopwatch stopwatch;
    TRY(kernels.gpuKernel(spec()).prepare(world_, generations));
    kernels.work.secondsStarting += stopwatch.seconds();
    return {};
}

Status GridStorage::advance(Kernels& kernels, std::int64_t most, std::int64_t toCome) {
    if (spec().edges.growing().any() && generationsClearOfEdges_ < most) {
        TRY(growAhead(kernels, toCome));
        if (generationsClearOfEdges_ < most)
            most = sim::roundedToStride(generationsClearOfEdges_, kernels.gpuKernel(spec()).stride());
    }
    TRY(prepare(kernels, toCome));
    const std::int64_t first = spec().generation;
    sim::awaitReaders();
    kernels.gpuKernel(spec()).advance(world_, most);
    TRY(device_->check());
    const std::int64_t run = spec().generation - first;
    kernels.work.cellUpdates += spec().grid.area() * static_cast<double>(run);
    generationsClearOfEdges_ = std::max<std::int64_t>(generationsClearOfEdges_ - run, 0);
    return {};
}

Status GridStorage::growAhead(Kernels& kernels, std::int64_t toCome) {
    const auto stopped = [this](std::string_view why) {
        return Error{Fault::NoRoom, fmt::format("stopped at generation {}: {}", spec().generation, why)};
    };
    TRY_ASSIGN(const Box cells, checkedBounds());
    const Growth growth{.axes = spec().edges.growing(), .range = spec().rule.range()};
    if (const Box grown = grownGrid(spec().grid, cells, toCome, growth); grown != spec().grid) {
        const Status moved = moveOnto(kernels, grown);
        if (!moved) return moved.wasInterrupted() ? moved : stopped(moved.error().message);
    }
    generationsClearOfEdges_ = marginOf(spec().grid, cells, growth);
    if (generationsClearOfEdges_ > 0) return {};
    return stopped(fmt::format("the pattern spans {}x{}, and the grid cannot grow past {} a side", cells.width,
                               cells.height, limits::gridSide));
}

Status GridStorage::moveOnto(Kernels& kernels, const Box& grid) {
    WorldSpec moved = spec();
    moved.grid = grid;
    TRY_ASSIGN(*this, copiedInto(kernels, moved));
    return {};
}

// ---- Editing

Status GridStorage::makeRoom(Kernels& kernels, const Box& region) {
    const Axes axes = spec().edges.growing();
    if (!axes.any() || spec().grid.contains(region)) return {};
    const Box cells = bounds().united(region);
    const Box grown = gridToHold(spec().grid, cells, axes);
    if (grown == spec().grid) return {};
    return fitsSomeGrid(grown) ? moveOnto(kernels, grown) : badInput("{}", tooLargeForAnyGrid(cells));
}

Status GridStorage::edit(const Box& region, const BandEditor& editBand) {
    generationsClearOfEdges_ = 0;
    for (const Topology::Piece& piece : spec().topology().pieces(region)) {
        for (const Box& rows : bandsOf(piece.onGrid)) {
            TRY_ASSIGN(CellBand band, read(rows, Generation::Current));
            editBand(band.cells, band.corner + piece.shift);
            world_.write(band.cells, band.corner - spec().grid.corner());
            world_.noteSeeded(rows);
        }
    }
    return device_->check();
}

Status GridStorage::amend(const Box& region, const BandEditor& editBand) {
    const bool hadPrevious = world_.hasPrevious();
    TRY(edit(region, editBand));
    if (hadPrevious) world_.noteAmended();
    return {};
}

Status GridStorage::clear(const Box& region) {
    return edit(region, [&region](CellGrid& band, Point corner) { band.clear(region.moved(Point{} - corner)); });
}

// ---- Reading

sim::VisibleWorld GridStorage::visible() const {
    return {world_, [this](Point corner, int level, Extent blocks) -> sim::CountedBlocks {
                if (!seenFromAfar_ || seenFromAfar_->revision != revision()) {
                    const auto store = std::make_shared<hashlife::NodeStore>();
                    const auto now = treeOf(bounds(), Generation::Current, store);
                    const auto before = treeOf(spec().grid, Generation::Previous, store);
                    if (!now || !before) return {};
                    seenFromAfar_ = {.revision = revision(), .now = *now, .before = *before};
                }
                return countBlocks(seenFromAfar_->now, seenFromAfar_->before, spec().rule, corner, level, blocks);
            }};
}

Result<Box> GridStorage::checkedBounds() const {
    const Box counted = bounds();
    const Status checked = device_->check();
    if (checked) return counted;
    boundsRevision_ = sim::Revision::None;
    return checked.error();
}

Box GridStorage::bounds() const {
    if (boundsRevision_ != revision()) bounds_ = census(sim::CensusDetail::Basic, {}).bounds;
    boundsRevision_ = revision();
    return bounds_;
}

sim::Census GridStorage::census(sim::CensusDetail detail, Point hashOrigin) const {
    return sim::takeCensus(*device_, world_, detail, hashOrigin);
}

Result<CellBand> GridStorage::read(const Box& region, Generation which) const {
    if (!spec().grid.contains(region)) return readExactly(region, which);
    const sim::PackedGrid& grid = which == Generation::Current ? world_.current() : world_.previous();
    const Point corner = spec().grid.corner();
    const Box words = grid.wordAligned(region.moved(Point{} - corner));
    CellBand band{.cells = grid.download(words), .corner = words.corner() + corner};
    TRY(device_->check());
    return band;
}

Result<CellBand> GridStorage::readExactly(const Box& region, Generation which) const {
    CellBand whole{.cells = CellGrid(region.extent(), planesFor(spec().rule.states)), .corner = region.corner()};
    for (const Topology::Piece& piece : spec().topology().pieces(region)) {
        TRY_ASSIGN(const CellBand part, read(piece.onGrid, which));
        overlay(part.cells, part.corner + piece.shift - whole.corner, whole.cells);
    }
    return whole;
}

Result<hashlife::Tree> GridStorage::tree() const {
    TRY_ASSIGN(const Box cells, checkedBounds());
    return treeOf(cells, Generation::Current, std::make_shared<hashlife::NodeStore>());
}

Result<hashlife::Tree> GridStorage::treeOf(const Box& region, Generation which,
                                           const std::shared_ptr<hashlife::NodeStore>& store) const {
    return hashlife::treeOf([&](const Box& rows) { return read(rows, which); }, region, store);
}

}  // namespace ember::world
