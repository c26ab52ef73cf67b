// The part of Simulation that steps the cells, and moves them between the GPU and HashLife.
#include "core/growth.h"
#include "world/simulation.h"

namespace ember::world {
namespace {

Status checkGenerationLimit(const WorldSpec& spec, std::int64_t generations) {
    if (generations <= limits::generation - spec.generation) return {};
    return badInput("{} more generations would pass the last, 2^63 - 1", generations);
}

KernelChooser::Gpu gpuOf(const Kernels& kernels) {
    using enum KernelChooser::Gpu;
    if (!kernels.hasGpu()) return kernels.lacksGpu() ? Missing : Unopened;
    return kernels.device().info().software ? Software : Hardware;
}

}  // namespace

// ---- The kernel

Status Simulation::useKernel(const KernelChoice& choice) {
    return choice == kernelChoice() ? Status() : rebuildKernel(choice);
}

Status Simulation::rebuildKernel(const KernelChoice& choice) {
    const auto before = std::exchange(kernels_, std::make_shared<Kernels>(kernels_->host(), choice));
    Status rebuilt;
    if (tree_) {
        rebuilt = choice.allowsTree() ? moveToTree() : moveToGpu();
    } else {
        rebuilt = suitKernel();
        if (rebuilt) rebuilt = prepare(0);
    }
    if (!rebuilt) kernels_ = before;
    chooser_ = {};
    return rebuilt;
}

Status Simulation::moveToTree() {
    TRY_ASSIGN(const hashlife::Tree tree, cells().tree());
    return keep(spec(), tree);
}

Result<Box> Simulation::gridRoundCells() const {
    const Box occupied = bounds();
    const Box grid =
        occupied.empty() ? spec().grid : gridToHold(Box::at(occupied.corner(), {1, 1}), occupied.padded(1));
    if (!fitsSomeGrid(grid)) return badInput("{}", tooLargeForAnyGrid(occupied));
    return grid;
}

Status Simulation::moveToGpu() {
    WorldSpec wanted = spec();
    TRY_ASSIGN(wanted.grid, gridRoundCells());
    return keep(GridStorage::of(*kernels_, wanted, tree_.value().cells()));
}

Status Simulation::suitKernel() {
    if (tree_ && !kernelChoice().allowsTree()) return moveToGpu();
    if (grid_ && kernelChoice().kind == KernelKind::HashLife && suitsHashLife(spec())) return moveToTree();
    return {};
}

void Simulation::learnOfGpu() {
    if (chooser_.gpu() != KernelChooser::Gpu::Unopened) return;
    // About how many times as long as `tiled` the kernels for a rule table take.
    constexpr double slowdownOfGates = 30;
    constexpr double slowdownOfLookups = 400;
    const bool usesGates = sim::kernelFor(spec().rule, sim::KernelKind::Tiled) == sim::KernelKind::Packed;
    const double slowdownOfTable = usesGates ? slowdownOfGates : slowdownOfLookups;
    chooser_.expect(gpuOf(*kernels_), spec().rule.file() ? slowdownOfTable : 1);
}

// A move that fails leaves the cells where they can still be stepped.
void Simulation::reconsiderKernel() {
    const auto wantsGpu = [this] { return tree_ && chooser_.shouldLeaveTree(bounds()); };
    if (wantsGpu()) static_cast<void>(kernels_->openGpu());
    learnOfGpu();
    if (wantsGpu()) {
        if (!moveToGpu()) chooser_.expect(KernelChooser::Gpu::Missing);
    } else if (grid_ &&
               chooser_.beginsTrial(spec().grid, [this] { return census(sim::CensusDetail::Basic).population; })) {
        static_cast<void>(moveToTree());
    }
}

// ---- Stepping

Status Simulation::prepare(std::int64_t generations) {
    TRY(checkGenerationLimit(spec(), generations));
    if (!grid_) return {};
    if (!choosesKernel()) return grid_->prepare(*kernels_, generations);
    learnOfGpu();
    return grid_->prepare(*kernels_, chooser_.generationsExpected(spec().grid, generations));
}

void Simulation::finish() const {
    if (grid_) kernels_->device().finish();
}

Status Simulation::advance(std::int64_t generations, const Deadline& deadline) {
    TRY(checkGenerationLimit(spec(), generations));
    const std::int64_t end = generation() + generations;
    while (generation() < end) {
        if (!kernels_->host().mayGoOn(generation())) return interruption();
        if (choosesKernel()) reconsiderKernel();
        const std::int64_t first = generation();
        const bool isHeld = generationsHeld() > 0;
        const std::int64_t wanted = isHeld ? 1 : end - first;
        TRY(tree_ ? stepTree(wanted, deadline) : stepGrid(wanted, deadline));
        if (isHeld && generation() > first) TRY(applyStencil());
        if (deadline.hasPassed()) break;
    }
    return {};
}

Status Simulation::applyStencil() {
    const Stencil& stencil = *provenance_.stencil;
    const int range = spec().rule.range();
    const BandEditor apply = [&stencil, range, now = generation()](CellGrid& band, Point corner) {
        stencil.apply(now, range, band, corner);
    };
    TRY(makeRoom(stencil.region(0)));
    return tree_ ? tree_->amend(stencil.region(range), apply) : grid_.value().amend(stencil.region(range), apply);
}

Status Simulation::skipTo(std::int64_t generation, const hashlife::Tree& cells) {
    WorldSpec later = spec();
    later.generation = generation;
    return keep(later, cells);
}

// Takes one jump, or none if the time is up first.
Status Simulation::stepTree(std::int64_t wanted, const Deadline& deadline) {
    TreeStorage& tree = tree_.value();
    const std::int64_t first = generation();
    const std::int64_t length = tree.nextJump(wanted);
    const Box cells = bounds();
    const Deadline worthwhile = choosesKernel() ? Deadline(chooser_.secondsAllowed(cells, length)) : Deadline();
    const auto mayGoOn = [&] {
        return kernels_->host().mayGoOn(first) && !deadline.hasPassed() && !worthwhile.hasPassed();
    };
    const Stopwatch stopwatch;
    const Status jumped = tree.jump(length, length == wanted || deadline.isSet(), mayGoOn);
    const std::int64_t stepped = generation() - first;
    chooser_.observeTree(cells, length, stopwatch.seconds(), stepped > 0);
    kernels_->work.cellUpdates += cells.area() * static_cast<double>(stepped);
    return jumped.wasInterrupted() ? Status() : jumped;
}

// Takes one run of generations.
Status Simulation::stepGrid(std::int64_t wanted, const Deadline& deadline) {
    GridStorage& grid = grid_.value();
    // Whoever chooses twisted edges wants to see a pattern cross them.
    const Topology topology = spec().topology();
    if (!topology.isUnbounded() && !topology.isTwisted() && provenance_.expectsOpenSpace) {
        TRY_ASSIGN(const std::int64_t safe, edgeWatch_.safeRun(grid, wanted, stride()));
        return grid.advance(*kernels_, safe, wanted);
    }
    if (!choosesKernel()) return grid.advance(*kernels_, wanted, wanted);

    // The choice of kernel is made anew about so often.
    constexpr double secondsPerRun = 0.3;
    constexpr std::int64_t fewestStrides = 4;  // A shorter run would not reach the kernel's full speed.
    const std::int64_t soon =
        chooser_.generationsWithin(spec().grid, std::min(secondsPerRun, deadline.secondsLeft()));
    const std::int64_t most = std::max(soon, deadline.isSet() ? 1 : fewestStrides * stride() + 1);
    const std::int64_t first = generation();
    const double startingBefore = kernelWork().secondsStarting;
    const Stopwatch stopwatch;
    Status stepped = grid.advance(*kernels_, most < wanted ? sim::roundedToStride(most, stride()) : wanted,
                                  chooser_.generationsExpected(spec().grid, wanted));
    if (!stepped && stepped.error().fault == Fault::NoRoom) return moveToTree();
    finish();
    const double compiling = kernelWork().secondsStarting - startingBefore;
    chooser_.observeGpu(spec().grid, generation() - first, stopwatch.seconds() - compiling, compiling);
    return stepped;
}

}  // namespace ember::world
