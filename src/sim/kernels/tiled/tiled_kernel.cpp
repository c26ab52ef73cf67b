#include "sim/kernels/tiled/tiled_kernel.h"

#include <algorithm>

#include "core/limits.h"
#include "sim/kernels/tiled/shape_fitting.h"

namespace ember::sim {
namespace {

using enum TileShape::Form;

// The size of job, in cell updates, from which a shape saves more time than it takes to compile. A GPU's driver
// compiles a block in some tenths of a second. llvmpipe takes from half a second for a shallow strip to four or
// more for a deep one.
constexpr double blockBreakEven = 1e10;
constexpr double shallowStripBreakEven = 2e9;
constexpr double mediumStripBreakEven = 3e10;
constexpr double deepStripBreakEven = 4e11;

// The generations per dispatch of the tiers between a single generation and the best strip.
constexpr int shallowStripDepth = 5;
constexpr int mediumStripDepth = 17;

const Rule& life() {
    static const Rule rule = Rule::life();
    return rule;
}

double breakEvenOfBestStrip(const TileShape& shape, const Rule& rule) {
    // Life is run again and again, and the driver caches its code on disk, so many short jobs share one compile.
    if (rule == life()) return shallowStripBreakEven;
    return shape.generations > mediumStripDepth ? deepStripBreakEven : mediumStripBreakEven;
}

}  // namespace

TiledKernel::TiledKernel(gl::Device& device, const KernelOptions& options)
    : device_(device), options_(options), hardware_(options.hardware.value_or(hardwareOf(device.info()))) {}

bool TiledKernel::Programs::has(const TileShape& shape) const {
    return std::ranges::find(compiled, shape, &TileProgram::shape) != compiled.end();
}

Status TiledKernel::Programs::takeFinishedCompile() {
    if (!compiling.valid() || compiling.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return {};
    TRY_ASSIGN(TileProgram program, compiling.get());
    compiled.push_back(std::move(program));
    return {};
}

bool TiledKernel::shouldTrack(const World& world) const {
    // On a grid of fewer cells, a step is so short that planning it would slow a busy world by more than 5%.
    const std::int64_t smallest = std::int64_t{1} << (isCpu(hardware_) ? 22 : 28);
    return options_.skipping == Skipping::Always ||
           (options_.skipping == Skipping::OnLargeGrids && world.current().size().area() >= smallest);
}

std::vector<TiledKernel::Tier> TiledKernel::tiersFor(const Programs& programs, Extent grid) const {
    const auto fitted = [&](const TileShape& shape) {
        TileShape fit = fitShape(shape, programs.variant, device_.info(), programs.tracks);
        // A copy of the first release's block shader, from --shader-dir, can only step rows in pairs.
        if (device_.replacedShaders().contains("sim/tiled_block.comp")) fit.rows = std::max(fit.rows, 2);
        return fit;
    };
    const TileShape best = fitted(options_.shapes.shapeFor(hardware_, grid));
    std::vector<Tier> tiers;
    if (best.form == Block) {
        // A block takes any number of generations, and the one for the smallest grids compiles soonest.
        TileShape quick = defaultShape(Hardware::OtherGpu, 0);
        // The activity map is made for the depth of the top tier.
        if (programs.tracks) quick.generations = best.generations;
        if (!options_.alwaysDeepest) tiers.push_back({fitted(quick)});
        tiers.push_back({best, blockBreakEven});
        return tiers;
    }
    tiers.push_back({fitted({Strip, 1, 2, 1})});
    const Tier shallow{{Strip, best.width, 4, shallowStripDepth}, shallowStripBreakEven};
    const Tier medium{{Strip, best.width, 8 / best.width, mediumStripDepth}, mediumStripBreakEven};
    for (const Tier& between : {shallow, medium}) {
        const TileShape shape = fitted(between.shape);
        if (!options_.alwaysDeepest && shape.generations > tiers.back().shape.generations &&
            shape.generations < best.generations)
            tiers.push_back({shape, between.breakEven});
    }
    tiers.push_back({best, breakEvenOfBestStrip(best, programs.variant.rule)});
    return tiers;
}

bool TiledKernel::worthCompiling(const Tier& tier, const World& world, std::int64_t generations) const {
    if (options_.alwaysDeepest) return true;
    // An advance steps its last generation alone, so it must be longer than the tier's shortest useful step.
    const int shortestUsefulStep = tier.shape.form == Strip ? tier.shape.generations : 2;
    if (generations <= shortestUsefulStep) return false;
    Box busy = world.spec().grid;
    if (shouldTrack(world)) {
        // Only the pattern is stepped. Few patterns spread faster than one cell in eight generations.
        const std::int64_t spread = std::min<std::int64_t>(generations / 8, limits::gridSide);
        busy = world.seeded().padded(spread).intersected(busy);
    }
    const double updates = static_cast<double>(busy.extent().area()) * static_cast<double>(generations);
    return device_.runInBackground || updates > tier.breakEven;
}

Status TiledKernel::compile(Programs& programs, const std::vector<Tier>& tiers, const World& world,
                            std::int64_t generations) const {
    auto& compiling = programs.compiling;
    TRY(programs.takeFinishedCompile());
    for (const Tier& tier : tiers) {
        const bool lowest = &tier == &tiers.front();
        if (programs.has(tier.shape)) continue;
        // The lowest tier is always needed. The others are compiled one at a time, and only if they pay.
        if (!lowest && (compiling.valid() || !worthCompiling(tier, world, generations))) continue;
        auto create = [variant = programs.variant, shape = tier.shape, tracks = programs.tracks](
                          gl::Device& device) { return TileProgram::create(device, variant, shape, tracks); };
        if (lowest || !(device_.runInBackground || device_.runInterruptibly)) {
            TRY_ASSIGN(TileProgram program, create(device_));
            programs.compiled.push_back(std::move(program));
            continue;
        }
        const auto task = std::make_shared<std::packaged_task<Result<TileProgram>(gl::Device&)>>(create);
        compiling = task->get_future();
        const gl::Device::Job job = [task](gl::Device& device) { (*task)(device); };
        if (device_.runInBackground) {
            device_.runInBackground(job);
        } else if (Status waited = device_.runInterruptibly(job); waited) {
            TRY(programs.takeFinishedCompile());
        } else {
            compiling = {};
            return waited;
        }
    }
    return {};
}

Status TiledKernel::prepare(const World& world, std::int64_t generations) {
    const Extent grid = world.current().size();
    TRY(options_.shapes.shapeFor(hardware_, grid).check(device_.info()));
    // Programs for another rule are built aside, so that a failure leaves the kernel as it was.
    std::optional<Programs> fresh;
    if (!programs_.variant.suits(world.spec()) || programs_.tracks != shouldTrack(world)) {
        TRY_ASSIGN(StepVariant variant, StepVariant::of(world.spec(), gateSetOf(hardware_)));
        fresh = Programs{std::move(variant), shouldTrack(world)};
    }
    Programs& programs = fresh ? *fresh : programs_;
    std::vector<Tier> tiers = tiersFor(programs, grid);
    TRY(compile(programs, tiers, world, generations));
    tiers_ = std::move(tiers);
    if (fresh) {
        programs_ = *std::move(fresh);
        activity_.reset();
        pacer_ = {};
    }
    return {};
}

std::optional<TileShape> TiledKernel::shapeInUse() const {
    std::optional<TileShape> best;
    for (const Tier& tier : tiers_) {
        if (programs_.has(tier.shape)) best = tier.shape;
    }
    return best;
}

int TiledKernel::stride() const {
    const std::optional<TileShape> shape = shapeInUse();
    return shape ? shape->generations : 1;
}

void TiledKernel::advance(World& world, std::int64_t generations) {
    if (generations == 0) return;
    // The last generation is stepped alone, which leaves the one before it in the other grid.
    std::int64_t remaining = generations - 1;
    while (remaining > 0 && device_.mayGoOn(world.spec().generation)) remaining -= stepUpTo(world, remaining);
    stepUpTo(world, 1);
    publishStores();
}

void TiledKernel::leap(World& world, std::int64_t generations) {
    while (generations > 0) {
        generations -= stepUpTo(world, generations);
        if (!device_.mayGoOn(world.spec().generation)) break;
    }
    publishStores();
}

int TiledKernel::stepUpTo(World& world, std::int64_t wanted) {
    if (programs_.tracks && !(activity_ && activity_->describes(world))) {
        activity_.emplace(world, tiers_.back().shape.generations);
        // The pacer's timings may come from a quiet world, and an edit can make it far busier.
        pacer_ = {};
    }
    if (activity_) wanted = activity_->usefulDepth(wanted);
    // The lowest tier is always compiled, and can take a single generation.
    for (auto tier = tiers_.rbegin();; ++tier) {
        const auto program = std::ranges::find(programs_.compiled, tier->shape, &TileProgram::shape);
        const int generations = program == programs_.compiled.end() ? 0 : program->generationsFor(wanted);
        if (generations == 0) continue;
        program->step(device_, world, generations, activity_ ? &*activity_ : nullptr, pacer_);
        return generations;
    }
}

}  // namespace ember::sim
