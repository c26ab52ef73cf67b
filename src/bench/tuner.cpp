#include "bench/tuner.h"

#include <algorithm>

#include "bench/benchmark.h"
#include "bench/kernel_check.h"
#include "core/stopwatch.h"
#include "sim/shape_fitting.h"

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
    vary(&TileShape::rows, strip ? std::vector{2, 4, 6, 8, 12} : std::vector{2, 4, 6, 8, 12, 16, 22});
    vary(&TileShape::generations, {7, 11, 17, 23, 31});
    vary(&TileShape::width, strip ? std::vector{1, 2} : std::vector{64, 128, 192, 256, 384, 512});
    return shapes;
}

// Looks for the best shape on one size of grid.
class Climb {
public:
    Climb(gl::Device& device, sim::World world, double seconds)
        : device_(device), world_(std::move(world)), seconds_(seconds) {}

    Result<TileShape> from(const TileShape& start, const std::function<void(const Trial&)>& onTrial) {
        const Stopwatch stopwatch;
        const gl::DeviceInfo& info = device_.info();
        TRY_ASSIGN(const auto life, sim::StepVariant::of(world_.spec(), sim::gateSetOf(sim::hardwareOf(info))));
        std::vector<TileShape> tried;
        std::vector<TileShape> queue{start};
        while (!queue.empty()) {
            const Trial trial = challenge(queue.front());
            onTrial(trial);
            if (!champion_)
                return failure("the default shape {} fails on this device: {}", start.text(), trial.fault);
            tried.push_back(queue.front());
            // It stops where one more trial of the usual length would run over.
            const double spent = stopwatch.seconds();
            if (spent + spent / static_cast<double>(tried.size()) > seconds_) break;
            queue = neighboursOf(best_);
            std::erase_if(queue, [&](const TileShape& shape) {
                return !shape.check(info) || sim::fitShape(shape, life, info, false) != shape ||
                       std::ranges::find(tried, shape) != tried.end();
            });
        }
        return best_;
    }

private:
    struct Rates {
        double ours = 0;
        double champions = 0;
    };

    // Makes the shape the champion if it is exact and clearly faster.
    Trial challenge(const TileShape& shape) {
        const Extent size = world_.current().size();
        auto kernel = sim::makeKernel(device_, sim::KernelKind::Tiled,
                                      {sim::ShapeTable::forEverySize(shape), true, sim::Skipping::Never});
        const auto rates = raceChampion(*kernel);
        if (!rates) return {size.width, shape, 0, rates.error().message};
        if (!champion_ || rates->ours > 1.03 * rates->champions) {
            champion_ = std::move(kernel);
            best_ = shape;
        }
        return {size.width, shape, rates->ours * static_cast<double>(size.area())};
    }

    // The two are timed in turn, because a busy machine or a warming GPU drifts by more than shapes differ.
    Result<Rates> raceChampion(sim::Kernel& kernel) {
        TRY(checkOverManyGroups(device_, kernel));
        constexpr int rounds = 4;
        // So that the timing alone leaves room for about twenty trials.
        const double secondsEach = seconds_ / (20 * 2 * rounds);
        Rates rates;
        for (int round = 0; round < rounds; ++round) {
            world_.fillWithSoup(device_, round, 0.5);
            TRY_ASSIGN(const double ours, timeKernel(device_, kernel, world_, secondsEach));
            TRY_ASSIGN(const double champions,
                       champion_ ? timeKernel(device_, *champion_, world_, secondsEach) : 0.0);
            rates = {rates.ours + ours / rounds, rates.champions + champions / rounds};
        }
        return rates;
    }

    gl::Device& device_;
    sim::World world_;
    double seconds_;
    std::unique_ptr<sim::Kernel> champion_;
    TileShape best_;
};

}  // namespace

Result<Tuning> tune(gl::Device& device, double seconds, const std::function<void(const Trial&)>& onTrial) {
    const Stopwatch stopwatch;
    const sim::Hardware hardware = sim::hardwareOf(device.info());
    Tuning tuning;
    const auto record = [&](const Trial& trial) { onTrial(tuning.trials.emplace_back(trial)); };
    // A software renderer would take minutes over the largest grid, and is as busy on the one before.
    const std::size_t classes = sim::sizeClassSides.size() - (device.info().software ? 1 : 0);
    for (std::size_t sizeClass = 0; sizeClass < classes; ++sizeClass) {
        const int side = sim::sizeClassSides.at(sizeClass);
        TRY_ASSIGN(sim::World world, sim::World::create(device, {Box::centred({side, side})}));
        const double share =
            std::max(seconds - stopwatch.seconds(), 0.0) / static_cast<double>(classes - sizeClass);
        TRY_ASSIGN(const TileShape best,
                   Climb(device, std::move(world), share).from(sim::defaultShape(hardware, sizeClass), record));
        std::fill(tuning.best.byClass.begin() + static_cast<int>(sizeClass), tuning.best.byClass.end(), best);
    }
    return tuning;
}

}  // namespace ember::bench
