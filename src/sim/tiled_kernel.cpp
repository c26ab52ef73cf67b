#include "sim/tiled_kernel.h"

#include <algorithm>

namespace ember::sim {

using enum TileShape::Form;

TiledKernel::TiledKernel(gl::Device& device, const KernelOptions& options)
    : device_(device), options_(options), deepest_(options.shape.value_or(TileShape::defaultFor(device.info()))) {}

bool TiledKernel::shouldTrack(const World& world) const {
    // Below this, a step is so short that planning it would cost a busy world more than a twentieth.
    const std::int64_t smallest = std::int64_t{1} << (device_.info().software ? 22 : 28);
    return options_.skipping == Skipping::Always ||
           (options_.skipping == Skipping::OnLargeGrids && world.current().size().area() >= smallest);
}

TileShape TiledKernel::fitted(TileShape shape) const {
    if (tracks_ && shape.form == Strip) shape.width = 1;
    shape = shape.scaledFor(variant_.gates(), planesFor(variant_.rule.states));
    if (tracks_) shape.generations = std::min((shape.generations - 1) | 1, ActivityMap::mostGenerations);
    return shape;
}

std::vector<TileShape> TiledKernel::shapesWorthCompiling(const World& world, std::int64_t generations) const {
    // With tracking, the work follows the pattern. Few spread faster than an eighth of a cell per generation.
    const Box& grid = world.spec().grid;
    const Box busy =
        tracks_ ? world.seeded().padded(std::min<std::int64_t>(generations / 8, 1 << 20)).intersected(grid) : grid;
    const double updates = static_cast<double>(busy.extent().area()) * static_cast<double>(generations);
    // `payback` is the job, in cell updates, whose saving pays for compiling the shape.
    const auto worthIt = [&](const TileShape& shape, double payback) {
        const int fewest = shape.form == Strip ? shape.generations : 2;
        return options_.alwaysDeepest || (generations > fewest && (device_.runInBackground || updates > payback));
    };

    std::vector<TileShape> shapes{
        fitted(deepest_.form == Strip ? TileShape{Strip, 1, 2, 1} : TileShape{Block, 64, 2, 1})};
    const TileShape deepest = fitted(deepest_);
    constexpr double middlingPayback = 3e10;
    for (const auto& [rung, payback] :
         {std::pair(TileShape{Strip, 1, 4, 5}, 2e9), std::pair(TileShape{Strip, 1, 8, 17}, middlingPayback)}) {
        const TileShape shape = fitted(rung);
        const bool between =
            shape.generations > shapes.back().generations && shape.generations < deepest.generations;
        if (deepest.form == Strip && between && !options_.alwaysDeepest && worthIt(shape, payback))
            shapes.push_back(shape);
    }
    if (worthIt(deepest, deepest.form == Block ? 1e10 : deepest.generations > 17 ? 4e11 : middlingPayback))
        shapes.push_back(deepest);
    return shapes;
}

Status TiledKernel::addRung(Result<TileProgram> program) {
    TRY(program);
    const int depth = program->shape().generations;
    const auto shallower = std::ranges::find_if(
        ladder_, [depth](const TileProgram& rung) { return rung.shape().generations <= depth; });
    ladder_.insert(shallower, *std::move(program));
    return {};
}

Status TiledKernel::prepare(const World& world, std::int64_t generations) {
    TRY(deepest_.check(device_.info()));
    if (!variant_.suits(world.spec()) || tracks_ != shouldTrack(world)) {
        TRY_ASSIGN(variant_, StepVariant::of(world.spec()));
        tracks_ = shouldTrack(world);
        ladder_.clear();
        compiling_ = {};
        activity_.reset();
    }
    if (compiling_.valid() && compiling_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        TRY(addRung(compiling_.get()));

    for (const TileShape& shape : shapesWorthCompiling(world, generations)) {
        if (compiling_.valid() || std::ranges::find(ladder_, shape, &TileProgram::shape) != ladder_.end()) continue;
        auto compile = [variant = variant_, shape, tracks = tracks_](gl::Device& device) {
            return TileProgram::create(device, variant, shape, tracks);
        };
        if (ladder_.empty() || !device_.runInBackground) {
            TRY(addRung(compile(device_)));
            continue;
        }
        const auto job = std::make_shared<std::packaged_task<Result<TileProgram>(gl::Device&)>>(compile);
        compiling_ = job->get_future();
        device_.runInBackground([job](gl::Device& device) { (*job)(device); });
    }
    return {};
}

void TiledKernel::advance(World& world, std::int64_t generations) {
    if (generations == 0) return;
    // The last generation is stepped alone, which leaves the one before it in the other grid.
    for (std::int64_t remaining : {generations - 1, std::int64_t{1}}) {
        for (TileProgram& rung : ladder_) {
            while (const int steps = rung.generationsFor(remaining)) {
                if (tracks_ && !(activity_ && activity_->describes(world)))
                    activity_.emplace(world, fitted(deepest_).generations);
                rung.step(device_, world, steps, tracks_ ? &*activity_ : nullptr, pacer_);
                remaining -= steps;
            }
        }
    }
    publishStores();
}

}  // namespace ember::sim
