#include "bench/benchmark.h"

#include <algorithm>

#include "core/stopwatch.h"

namespace ember::bench {
namespace {

constexpr int timedRuns = 5;

// A deep kernel gets several dispatches, so that the single step which ends each run counts for little.
std::int64_t generationsInShortestRun(int stride) {
    constexpr int longestShallowStride = 4;
    constexpr int deepDispatches = 8;
    return stride > longestShallowStride ? deepDispatches * stride : stride;
}

}  // namespace

std::int64_t fewestTimedGenerations(int stride) {
    // At least one more run finds out how long the timed ones should be.
    return (timedRuns + 1) * generationsInShortestRun(stride);
}

Result<double> timeKernel(gl::Device& device, sim::Kernel& kernel, sim::World& world, double seconds) {
    constexpr std::int64_t endlessJob = std::int64_t{1} << 40;  // Makes the kernel compile its fastest program.
    TRY(kernel.prepare(world, endlessJob));
    const auto timeRun = [&](std::int64_t generations) {
        glFinish();
        const Stopwatch stopwatch;
        kernel.advance(world, generations);
        glFinish();
        return stopwatch.seconds();
    };
    timeRun(1);
    // The length doubles until a run takes from 0.7 to 1.4 times its share of the time. An advance steps its last
    // generation alone, so each run is one generation longer than a multiple of the stride.
    const double longEnough = 0.7 * seconds / timedRuns;
    std::int64_t generations = generationsInShortestRun(kernel.stride());
    while (timeRun(generations + 1) < longEnough && device.mayGoOn()) generations *= 2;

    std::array<double, timedRuns> rates{};
    for (double& rate : rates) {
        if (device.mayGoOn()) rate = static_cast<double>(generations + 1) / timeRun(generations + 1);
    }
    // A run that was cut short has stepped fewer generations than it is credited with.
    if (!device.mayGoOn()) return interruption();
    TRY(device.check());
    std::ranges::sort(rates);
    return rates[rates.size() / 2];
}

Result<std::vector<Measurement>> runBenchmark(gl::Device& device, const BenchmarkPlan& plan,
                                              const std::function<void(sim::KernelKind, int size)>& onStart) {
    std::vector<Measurement> results;
    for (const sim::KernelKind kind : plan.kernels) {
        const auto kernel =
            sim::makeKernelFor({.rule = plan.rule}, device, kind,
                               {.shapes = plan.shapes, .alwaysDeepest = true, .skipping = sim::Skipping::Never});
        for (const int size : plan.sizes) {
            if (kind == sim::KernelKind::Classic && size > device.info().textureSide) continue;
            if (!device.mayGoOn()) return results;
            onStart(kind, size);
            TRY_ASSIGN(sim::World world,
                       sim::World::create(device, {Box::centred({size, size}), Edges::Wrap, plan.rule}));
            world.fillWithSoup(device, /*seed=*/1, /*density=*/0.5);
            const Result<double> rate = timeKernel(device, *kernel, world, plan.secondsEach);
            if (rate.wasInterrupted()) return results;
            TRY(rate);
            results.push_back({kind, size, plan.rule.name, *rate, kernel->shapeInUse()});
        }
    }
    return results;
}

}  // namespace ember::bench
