// Opening, copying and editing. simulation_stepping.cpp has the rest of the class.
#include "world/simulation.h"

#include "core/growth.h"
#include "hashlife/tree_builder.h"
#include "world/storage/soup_cells.h"

namespace ember::world {
namespace {

// No revision ever comes twice, so the one at which something happened can serve as its id.
template <class Id>
Id idFrom(sim::Revision revision) {
    return Id{static_cast<std::uint64_t>(revision)};
}

}  // namespace

Result<Simulation> Simulation::create(const Host& host, const Recipe& recipe, const KernelChoice& kernel) {
    const auto& [plan, pattern, soup, stencil, mayGoOn] = recipe;
    Simulation simulation(std::make_shared<Kernels>(host, kernel));
    Provenance& provenance = simulation.provenance_;
    provenance.nominalGrid = plan.spec.grid;
    TRY(simulation.fill(recipe));
    if (!mayGoOn()) return interruption();

    provenance.world = idFrom<WorldId>(simulation.cells().revision());
    provenance.edit = idFrom<EditId>(simulation.cells().revision());
    provenance.placement = provenance.edit;
    provenance.stencil = stencil;
    if (pattern) {
        provenance.expectsOpenSpace = plan.patternExpectsRoom;
        provenance.info = std::make_shared<PatternInfo>(pattern->info);
        provenance.patternBounds = pattern->cells->bounds().moved(plan.patternOffset);
    } else {
        provenance.soup = soup;
        provenance.isRandom = true;
    }
    return simulation;
}

Status Simulation::fill(const Recipe& recipe) {
    const WorldSpec& spec = recipe.plan.spec;
    const Point offset = recipe.plan.patternOffset;
    const SoupCells soup(recipe.soup, spec);
    const CellSource& source = recipe.pattern ? *recipe.pattern->cells : soup;
    const auto fillGrid = [&]() -> Status {
        if (!spec.grid.contains(source.bounds().moved(offset)))
            return badInput("{}{}", tooLargeForAnyGrid(source.bounds()),
                            suitsHashLife(spec) ? "; the kernels auto and hashlife need none" : "");
        return keep(GridStorage::create(*kernels_, spec, [&](sim::World& world) {
            if (recipe.pattern) return world.paint(source, offset, recipe.mayGoOn);
            world.fillWithSoup(kernels_->device(), recipe.soup.seed, recipe.soup.density);
        }));
    };
    if (!kernelChoice().allowsTreeFor(spec)) return fillGrid();
    // Where there is no GPU, or it has no room, HashLife will do.
    if (kernelChoice().kind == KernelKind::Auto && looksLikeSoup(source) && fillGrid()) return {};
    TRY_ASSIGN(const auto stepper, kernels_->hashLifeFor(spec.rule));
    return keep(spec, hashlife::treeOf(source, offset, stepper->store(), recipe.mayGoOn));
}

Status Simulation::keep(Result<GridStorage> cells) {
    TRY(cells);
    grid_ = *std::move(cells);
    tree_.reset();
    return {};
}

Status Simulation::keep(WorldSpec spec, const hashlife::Tree& cells) {
    TRY_ASSIGN(auto stepper, kernels_->hashLifeFor(spec.rule));
    spec.grid = provenance_.nominalGrid;
    tree_ = TreeStorage(std::move(stepper), std::move(spec), cells);
    grid_.reset();
    return {};
}

const Storage& Simulation::cells() const {
    if (tree_) return *tree_;
    return grid_.value();
}

Box Simulation::outline() const {
    return spec().topology().isUnbounded() ? gridToHold(provenance_.nominalGrid, bounds()) : spec().grid;
}

// ---- Copies

Result<Simulation> Simulation::fork() const {
    Simulation copy(kernels_);
    copy.provenance_ = provenance_;
    copy.chooser_ = chooser_;
    copy.edgeWatch_ = EdgeWatch(mayHaveReachedEdge());
    copy.tree_ = tree_;
    if (grid_) TRY(copy.keep(grid_->copiedInto(*kernels_, spec())));
    return copy;
}

std::optional<Snapshot> Simulation::snapshot(std::int64_t mostBytes) const {
    Snapshot snapshot;
    snapshot.spec_ = spec();
    snapshot.provenance_ = provenance_;
    snapshot.bounds_ = bounds();
    snapshot.mayHaveReachedEdge_ = mayHaveReachedEdge();
    if (tree_) {
        const auto store = std::make_shared<hashlife::NodeStore>();
        snapshot.tree_ = tree_->cells().copiedInto(store);
        snapshot.bytes_ += static_cast<std::int64_t>(store->bytesHeld());
        if (snapshot.bytes_ > mostBytes) return std::nullopt;
    } else if (!snapshot.bounds_.empty()) {
        const sim::PackedGrid& packed = grid_.value().packed().current();
        const Box words = packed.wordAligned(snapshot.bounds_.moved(Point{} - spec().grid.corner()));
        const std::int64_t bytes = bytesOfCells(words.extent(), packed.planes());
        if (bytes > mostBytes) return std::nullopt;
        snapshot.band_ = {.cells = packed.download(words), .corner = words.corner() + spec().grid.corner()};
        snapshot.bytes_ += bytes;
    }
    return snapshot;
}

Result<Simulation> Simulation::forkFrom(const Snapshot& snapshot) const {
    Simulation copy(kernels_);
    copy.provenance_ = snapshot.provenance_;
    copy.edgeWatch_ = EdgeWatch(snapshot.mayHaveReachedEdge_);
    if (snapshot.tree_) {
        TRY(copy.keep(snapshot.spec_, *snapshot.tree_));
    } else {
        TRY(copy.keep(GridStorage::create(*kernels_, snapshot.spec_, [&snapshot](sim::World& world) {
            if (snapshot.bounds_.empty()) return;
            world.write(snapshot.band_.cells, snapshot.band_.corner - snapshot.spec_.grid.corner());
            world.noteSeeded(snapshot.bounds_);
        })));
    }
    TRY(copy.suitKernel());
    return copy;
}

Status Simulation::restore(const Snapshot& snapshot) {
    TRY_ASSIGN(*this, forkFrom(snapshot));
    return {};
}

// ---- Editing

void Simulation::noteEdit() {
    provenance_.edit = idFrom<EditId>(cells().revision());
    provenance_.soup.reset();
    edgeWatch_.noteEdit();
}

Status Simulation::reshape(const Rule& rule, std::optional<Extent> size, Edges edges, Soups soups) {
    WorldSpec wanted{.edges = edges, .rule = rule, .generation = generation()};
    const bool isUnbounded = wanted.topology().isUnbounded();
    const Box present = outline();
    if (!size && !isUnbounded && !fitsSomeGrid(present)) return badInput("{}", tooLargeForAnyGrid(bounds()));
    // Only a growing grid may lie off centre: no file could say where a bounded one is.
    const bool keepsPlace = isUnbounded && !size;
    wanted.grid = keepsPlace ? spec().grid : Box::centred(size.value_or(sizeToSuit(edges, present.extent())));
    if (!isUnbounded && edges.growing().any() && fitsSomeGrid(bounds()))
        wanted.grid = gridToHold(wanted.grid, bounds(), edges.growing());
    TRY(wanted.check());

    const bool mayBeCut = provenance_.isRandom && soups == Soups::MayBeCut;
    const bool mayLoseCells = !keepsPlace && !mayBeCut && !wanted.grid.contains(present);
    const Box cells = mayLoseCells ? bounds() : Box{};
    const Point shift = wanted.grid.contains(cells) ? Point{} : Point{} - cells.centre();
    if (!wanted.grid.contains(cells.moved(shift))) {
        return badInput("the cells span {}x{}, and some would fall off a {}x{} grid", cells.width, cells.height,
                        wanted.grid.width, wanted.grid.height);
    }

    Simulation changed(kernels_);
    changed.provenance_ = provenance_;
    changed.edgeWatch_ = edgeWatch_;
    if (!keepsPlace) changed.provenance_.nominalGrid = wanted.grid;
    if (tree_) {
        const hashlife::Tree kept = rule.states < spec().rule.states
                                        ? tree_->cells().withStatesUpTo(spec().rule.highestStateKeptBy(rule))
                                        : tree_->cells();
        const bool staysTree = keepsPlace && suitsHashLife(wanted);
        if (keepsPlace && !staysTree) {
            TRY_ASSIGN(wanted.grid, gridRoundCells());
        }
        TRY(staysTree ? changed.keep(wanted, kept) : changed.keep(GridStorage::of(*kernels_, wanted, kept, shift)));
    } else {
        TRY(changed.keep(grid_.value().copiedInto(*kernels_, wanted, shift)));
    }
    TRY(changed.suitKernel());
    changed.noteEdit();
    if (shift != Point{}) {
        changed.provenance_.stencil.reset();
        changed.provenance_.patternBounds = cells.moved(shift);
        changed.provenance_.placement = changed.provenance_.edit;
    }
    *this = std::move(changed);
    return {};
}

Status Simulation::makeRoom(const Box& region) {
    if (!grid_) return {};
    // A few cells far from the others would cost a grid gigabytes, and cost a tree nothing.
    constexpr double largestGrowth = 16;
    const bool isFar = spec().grid.united(region).area() > largestGrowth * spec().grid.area();
    if (choosesKernel() && isFar) return moveToTree();
    const Status grown = grid_->makeRoom(*kernels_, region);
    return !grown && choosesKernel() ? moveToTree() : grown;
}

Status Simulation::changeCells(const Box& region, const std::function<Status(Storage&)>& change) {
    const sim::Revision before = cells().revision();
    Status changed = tree_ ? change(*tree_) : change(grid_.value());
    if (cells().revision() == before) return changed;
    noteEdit();
    provenance_.isRandom = false;
    // A stencil would undo an edit among its cells. On joined edges, any region may be another name for those.
    std::shared_ptr<const Stencil>& stencil = provenance_.stencil;
    const bool isApart = stencil && !spec().topology().hasJoinedEdges() &&
                         stencil->region(spec().rule.range()).intersected(region).empty();
    if (!isApart || generationsHeld() == 0) stencil.reset();
    return changed;
}

Status Simulation::edit(const Box& region, const BandEditor& editBand) {
    return changeCells(region, [&](Storage& cells) { return cells.edit(region, editBand); });
}

void Simulation::setStencil(CellBand shape) {
    provenance_.stencil = std::make_shared<Stencil>(std::move(shape), generation());
}

Status Simulation::clear(const Box& region) {
    return changeCells(region, [&](Storage& cells) { return cells.clear(region); });
}

}  // namespace ember::world
