#include "bench/tuner.h"

#include <algorithm>

#include "bench/benchmark.h"
#include "bench/kernel_check.h"
#include "core/stopwatch.h"

namespace ember::bench {
namespace {

using sim::TileShape;

// The shapes one notch away in each parameter. Generations are odd, as skipping quiet tiles needs.
std::vector<TileShape> neighboursOf(const TileShape& shape) {
    const bool strip = shape.form == TileShape::Form::Strip;
    std::vector<TileShape> shapes;
    const auto vary = [&](int TileShape::*parameter, const std::vector<int>& notches) {
        const auto above = std::ranges::upper_bound(notches, shape.*parameter);
        const auto notBelow = std::ranges::lower_bound(notches, shape.*parameter);
        if (above != notches.end()) shapes.emplace_back(shape).*parameter = *above;
        if (notBelow != notches.begin()) shapes.emplace_back(shape).*parameter = *(notBelow - 1);
    };
    vary(&TileShape::rows, strip ? std::vector{2, 4, 6, 8, 12} : std::vector{4, 6, 8, 12, 16, 22, 30});
    vary(&TileShape::generations, {7, 11, 17, 23, 31});
    if (!strip) vary(&TileShape::width, {64, 128, 192, 256, 384, 512, 640, 1024});
    return shapes;
}

class Tuner {
public:
    Tuner(gl::Device& device, sim::World world, double secondsEach)
        : device_(device), world_(std::move(world)), secondsEach_(secondsEach) {}

    // Makes the shape the champion if it is exact and clearly faster. The two are timed in turn, because a busy
    // machine or a warming GPU drifts by more than shapes differ.
    Trial challenge(const TileShape& shape) {
        auto kernel = sim::makeKernel(device_, sim::KernelKind::Tiled, {shape, true, sim::Skipping::Never});
        const auto rate = raceChampion(*kernel);
        if (!rate) return {shape, 0, rate.error().message};
        if (!champion_ || rate->ours > 1.03 * rate->champions) {
            champion_ = std::move(kernel);
            best_ = shape;
        }
        return {shape, rate->ours * static_cast<double>(world_.current().size().area())};
    }

    const std::optional<TileShape>& best() const { return best_; }

private:
    struct Rates {
        double ours = 0;
        double champions = 0;
    };

    Result<Rates> raceChampion(sim::Kernel& kernel) {
        TRY_ASSIGN(const bool exact, stepsExactly(device_, kernel, Rule::life(), Edges::Wrap));
        if (!exact) return failure("it gives wrong cells");
        constexpr int rounds = 4;
        Rates rates;
        for (int round = 0; round < rounds; ++round) {
            world_.fillWithSoup(device_, round, 0.5);
            TRY_ASSIGN(const double ours, timeKernel(device_, kernel, world_, secondsEach_ / rounds));
            TRY_ASSIGN(const double champions,
                       champion_ ? timeKernel(device_, *champion_, world_, secondsEach_ / rounds) : 0.0);
            rates = {rates.ours + ours / rounds, rates.champions + champions / rounds};
        }
        return rates;
    }

    gl::Device& device_;
    sim::World world_;
    double secondsEach_;
    std::unique_ptr<sim::Kernel> champion_;
    std::optional<TileShape> best_;
};

}  // namespace

Result<Tuning> tune(gl::Device& device, double seconds, const std::function<void(const Trial&)>& onTrial) {
    const Stopwatch stopwatch;
    const bool software = device.info().software;
    const int side = software ? 4096 : 16'384;
    TRY_ASSIGN(sim::World world, sim::World::create(device, {Box::centred({side, side})}));
    Tuner tuner(device, std::move(world), seconds / 120);

    Tuning tuning;
    std::vector<TileShape> queue{
        TileShape::defaultFor(device.info()),
        software ? TileShape{TileShape::Form::Block, 640, 30, 31} : TileShape{TileShape::Form::Strip, 1, 2, 7}};
    while (!queue.empty() && (tuning.trials.empty() || stopwatch.seconds() < 0.9 * seconds)) {
        onTrial(tuning.trials.emplace_back(tuner.challenge(queue.front())));
        queue.erase(queue.begin());
        if (!queue.empty() || !tuner.best()) continue;
        queue = neighboursOf(*tuner.best());
        std::erase_if(queue, [&](const TileShape& shape) {
            return !shape.check(device.info()) ||
                   std::ranges::find(tuning.trials, shape, &Trial::shape) != tuning.trials.end();
        });
    }
    if (!tuner.best()) return failure("no shape works on this device: {}", tuning.trials.front().fault);
    tuning.best = *tuner.best();
    return tuning;
}

}  // namespace ember::bench
