#include "world/kernel_chooser.h"

#include <algorithm>
#include <cmath>

#include "core/files/quadtree.h"
#include "core/world_spec.h"

namespace ember::world {
namespace {

// Of the time spent on the GPU: a trial's credit, and about the most that its two moves may take.
constexpr double shareForTrial = 1.0 / 50;
// Starting a run of generations on the GPU, and waiting for its end.
constexpr double secondsPerGpuRun = 1e-3;

// For cells that are mostly empty.
double secondsToMove(const Box& cells) {
    constexpr double cellsMovedPerSecond = 2e9;
    constexpr double secondsToAllocate = 2e-3;
    return secondsToAllocate + cells.area() / cellsMovedPerSecond;
}

double densityOf(const CellGrid& patch) {
    std::int64_t alive = 0;
    for (const Word& word : patch.plane(0)) {
        for (const std::uint32_t quarter : word) alive += std::popcount(quarter);
    }
    return static_cast<double>(alive) / static_cast<double>(patch.size().area());
}

}  // namespace

bool looksLikeSoup(const CellSource& cells) {
    constexpr double smallestArea = 512 * 512;  // A smaller soup has settled before a GPU has started.
    constexpr int patchSide = 64;
    constexpr double leastDensity = 0.08;
    const Box bounds = cells.bounds();
    if (bounds.area() < smallestArea || !fitsSomeGrid(bounds)) return false;
    // A macrocell file tells by its size whether it repeats itself. Noise has a node for each 8 by 8 cells.
    constexpr double mostCellsPerNode = 256;
    const auto* file = dynamic_cast<const Quadtree*>(&cells);
    if (file != nullptr && bounds.area() > mostCellsPerNode * static_cast<double>(file->size())) return false;
    return std::ranges::all_of(std::array{1, 2, 3}, [&](int quarters) {
        const Point middle = bounds.corner() + Point{bounds.width * quarters / 4, bounds.height * quarters / 4};
        CellGrid patch({patchSide, patchSide}, planesFor(cells.highestState() + 1));
        cells.paint(patch, middle - Point{patchSide / 2, patchSide / 2});
        return densityOf(patch) >= leastDensity;
    });
}

void KernelChooser::expect(Gpu gpu, double slowdown) {
    constexpr double usualSoftwareRate = 3e10;
    // HashLife has been charged for losing to a fast GPU, which this one turns out not to be.
    if (gpu_ == Gpu::Unopened && gpu == Gpu::Software) credit_ = std::max(credit_, 0.0);
    gpu_ = gpu;
    gpuRate_ = (gpu == Gpu::Software ? usualSoftwareRate : usualHardwareRate) / slowdown;
}

double KernelChooser::secondsOnGpu(const Box& cells, std::int64_t generations) const {
    constexpr double largestArea = 0x1p32;  // Two generations of it take 1 GiB.
    constexpr int room = 256;               // That a growing grid leaves round the cells.
    const Box grid = cells.padded(room);
    if (gpu_ == Gpu::Missing || !fitsSomeGrid(grid) || grid.area() > largestArea) return HUGE_VAL;
    return secondsPerGpuRun + costOfSteps(grid.extent(), generations) / gpuRate_;
}

double KernelChooser::secondsAllowed(const Box& cells, std::int64_t generations) const {
    return credit_ + secondsToMove(cells) + secondsOnGpu(cells, generations);
}

void KernelChooser::observeTree(const Box& cells, std::int64_t generations, double seconds, bool finished) {
    // Credit is capped, so that a long calm does not excuse a long storm.
    constexpr double shareOfTreeTime = 0.1;
    treeSeconds_ += seconds;
    const double mostCredit = std::max({startingCredit, shareOfTreeTime * treeSeconds_, credit_});
    unfinishedJump_ = finished ? 0 : generations;
    const double saved = (finished ? secondsOnGpu(cells, generations) : 0) - seconds;
    credit_ = std::min(credit_ + saved, mostCredit);
}

bool KernelChooser::shouldLeaveTree(const Box& cells) const {
    return secondsAllowed(cells, unfinishedJump_) <= 0;
}

std::int64_t KernelChooser::generationsWithin(const Box& grid, double seconds) const {
    return std::max<std::int64_t>(std::llround(seconds * gpuRate_ / costOfSteps(grid.extent(), 1)), 1);
}

std::int64_t KernelChooser::generationsExpected(const Box& grid, std::int64_t toCome) const {
    return std::min(toCome, generationsWithin(grid, std::max(2 * (gpuSeconds_ - secondsCompiling_), 1.0)));
}

void KernelChooser::observeGpu(const Box& grid, std::int64_t generations, double seconds, double secondsCompiling) {
    gpuSeconds_ += seconds + secondsCompiling;
    secondsCompiling_ += secondsCompiling;
    // A short run says little of the speed, so its weight is small.
    constexpr double tellingSeconds = 0.05;
    const double weight = seconds / (seconds + tellingSeconds);
    const double rate = costOfSteps(grid.extent(), generations) / std::max(seconds, secondsPerGpuRun);
    if (generations > 0) gpuRate_ *= std::pow(rate / gpuRate_, weight);
}

bool KernelChooser::beginsTrial(const Box& grid, const std::function<std::int64_t()>& population) {
    constexpr double sparse = 0.02;  // A little less than the density of ash.
    // HashLife nearly always wins on such a pattern, if it is given the time for its first short jumps.
    constexpr double verySparse = 0.005;
    constexpr double shareForLikelyTrial = 0.15;
    constexpr double denseAgainstSparse = 6;  // A dense grid takes so many times as long to move.
    const double moveSeconds = denseAgainstSparse * secondsToMove(grid);
    bool isDue = gpuSeconds_ >= 2 * gpuSecondsAtLastTrial_ && shareForTrial * gpuSeconds_ >= 2 * moveSeconds;
    if (areaAtLastLook_ == 0) areaAtLastLook_ = grid.area();
    double share = shareForTrial;
    if (grid.area() >= 2 * areaAtLastLook_) {
        areaAtLastLook_ = grid.area();
        const double density = static_cast<double>(population()) / grid.area();
        isDue = isDue || density < sparse;
        if (density < verySparse) share = shareForLikelyTrial;
    }
    if (!isDue) return false;
    gpuSecondsAtLastTrial_ = gpuSeconds_;
    credit_ = share * gpuSeconds_;
    return true;
}

}  // namespace ember::world
