#include "bench/benchmark.h"

#include <algorithm>

#include "core/stopwatch.h"

namespace ember::bench {

Result<double> timeKernel(gl::Device& device, sim::Kernel& kernel, sim::World& world, double seconds) {
    TRY(kernel.prepare(world, std::int64_t{1} << 40));
    const auto timeRun = [&](std::int64_t generations) {
        glFinish();
        const Stopwatch stopwatch;
        kernel.advance(world, generations);
        glFinish();
        return stopwatch.seconds();
    };
    // A run ends with a single step, which is slower, so it is made one generation longer.
    std::array<double, 5> rates{};
    timeRun(1);
    std::int64_t generations = std::int64_t{kernel.stride()} * (kernel.stride() > 4 ? 8 : 1);
    while (timeRun(generations + 1) < seconds / rates.size() * 0.7) generations *= 2;
    for (double& rate : rates) rate = static_cast<double>(generations + 1) / timeRun(generations + 1);
    TRY(device.check());
    std::ranges::sort(rates);
    return rates[rates.size() / 2];
}

Result<std::vector<Measurement>> runBenchmark(gl::Device& device, const BenchmarkPlan& plan) {
    std::vector<Measurement> results;
    for (const sim::KernelKind kind : plan.kernels) {
        const auto kernel = sim::makeKernel(device, kind, {plan.shapes, true, sim::Skipping::Never});
        for (const int size : plan.sizes) {
            if (kind == sim::KernelKind::Classic && size > device.info().textureSide) continue;
            TRY_ASSIGN(sim::World world,
                       sim::World::create(device, {Box::centred({size, size}), Edges::Wrap, plan.rule}));
            world.fillWithSoup(device, 1, 0.5);
            TRY_ASSIGN(const double rate, timeKernel(device, *kernel, world, plan.secondsEach));
            results.push_back({kind, size, plan.rule.name, rate, kernel->shapeInUse()});
        }
    }
    return results;
}

}  // namespace ember::bench
