#include "sim/kernels/range_kernel.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "core/processor.h"
#include "sim/kernels/step_shader.h"

namespace ember::sim {
namespace {

constexpr int rangeGroupSize = 64;  // As in change.glsl.
// In the order of LargerThanLife::Shape.
constexpr std::array<std::string_view, 3> rangeShapeNames{"square", "diamond", "circle"};

// The end of a span of counts may lie two past the number of cells.
int bitsOfCounts(const LargerThanLife& rule) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(rule.cells() + 2)));
}

// A square's counter holds the change along its whole rim, and another shape's that along a few columns.
int bitsOfChange(const LargerThanLife& rule) {
    constexpr int fewColumns = 15;
    const int columns = rule.shape == LargerThanLife::Shape::Square ? 2 * rule.range + 1 : fewColumns;
    return std::min(1 + static_cast<int>(std::bit_width(static_cast<unsigned>(columns))), bitsOfCounts(rule));
}

// Some compilers give a GPU's invocation only 128 registers, and each bit of the counts takes four. The rim of a
// diamond or a circle needs more of them, and changes the counts less often.
bool countsFitRegisters(const LargerThanLife& rule) {
    constexpr int mostBits = 10;
    return rule.shape == LargerThanLife::Shape::Square && bitsOfCounts(rule) <= mostBits;
}

std::string defineLimits(std::string_view name, const std::vector<LargerThanLife::Counts>& spans) {
    std::vector<int> limits;
    for (const auto& [least, most] : spans) limits.insert(limits.end(), {least, most + 1});
    if (limits.empty()) limits = {0, 0};  // GLSL has no empty arrays.
    return fmt::format("#define {} {}\n", name, fmt::join(limits, ", "));
}

// Of moving the counts of one word down by one row.
gl::Cost costOfRow(const LargerThanLife& rule) {
    const bool isSquare = rule.shape == LargerThanLife::Shape::Square;
    const int loads = isSquare ? 6 + 4 * (rule.range / wordCells) : 4 * (2 * rule.range + 1);
    return loads * PackedGrid::costPerWord / 2 + gl::Cost{100} * bitsOfCounts(rule);
}

// Each strip has work to do before its first row, so strips are as tall as they can be while there are enough of
// them to keep the device busy.
int stripRowsFor(const gl::DeviceInfo& device, const World& world) {
    // llvmpipe ends a shader's loops after 65,535 turns in all, and a strip may count up to twice its own rows.
    constexpr int mostTurns = 30'000;
    const LargerThanLife& rule = *world.spec().rule.larger();
    const std::int64_t turnsPerRow = (rule.shape == LargerThanLife::Shape::Square ? 0 : 5 * rule.range / 2) + 64 +
                                     2 * (std::ssize(rule.birth) + std::ssize(rule.survival));
    constexpr std::int64_t tallest = 256;
    const int invocationsWanted = device.software ? rangeGroupSize * processorThreads() : 1 << 15;
    const std::int64_t rows = world.current().words().area() / invocationsWanted;
    return static_cast<int>(
        std::clamp<std::int64_t>(rows, device.software ? 8 : 2, std::min(tallest, mostTurns / turnsPerRow)));
}

}  // namespace

Result<RangeKernel::Passes> RangeKernel::compile(const WorldSpec& spec, bool scans) const {
    const Rule& rule = spec.rule;
    const LargerThanLife& larger = *rule.larger();
    const bool sharesCounts = !device_.info().software && !countsFitRegisters(larger);
    const std::string counts = gl::define("SHARES_COUNTS", sharesCounts) +
                               gl::define("BITS", bitsOfCounts(larger)) +
                               (sharesCounts ? "" : gl::defineUnrolled("EACH_BIT", "b", bitsOfCounts(larger)));
    const std::string change = counts + stepDefines(rule, wraps(spec)) + gl::define("RANGE", larger.range) +
                               gl::defineChoice("SHAPE", rangeShapeNames, larger.shape) +
                               gl::define("SCANS", scans) + gl::define("CHANGE_BITS", bitsOfChange(larger)) +
                               gl::defineUnrolled("EACH_CHANGE_BIT", "b", bitsOfChange(larger));
    const std::string limits = defineLimits("BIRTH", larger.birth) + defineLimits("SURVIVAL", larger.survival) +
                               gl::define("STATES", rule.states);
    Passes passes{rule, wraps(spec), scans};
    TRY_ASSIGN(passes.step, device_.compile({"sim/range/step.comp", change + limits}));
    if (!scans) return passes;
    TRY_ASSIGN(passes.stripSums, device_.compile({"sim/range/strip_sums.comp", change}));
    TRY_ASSIGN(passes.scan, device_.compile({"sim/range/scan.comp", counts}));
    return passes;
}

Status RangeKernel::prepare(const World& world, std::int64_t /*generations*/) {
    const Rule& rule = world.spec().rule;
    const Extent grid = world.current().size();
    stripRows_ = forcedStripRows_.value_or(stripRowsFor(device_.info(), world));
    const bool scans = stripRows_ < 2 * rule.range();
    const int rowsAboveGrid = (wraps(world.spec()) ? 2 : 1) * rule.range();  // As in change.glsl's ownStrip.
    const Extent strips =
        scans ? Extent{grid.width, ceilDiv(rowsAboveGrid + grid.height, stripRows_)} : Extent{1, 1};
    const int bits = bitsOfCounts(*rule.larger());
    if (!stripSums_ || stripSums_->size() != strips || stripSums_->planes() != bits) {
        TRY_ASSIGN(stripSums_, PackedGrid::create(device_, strips, bits));
    }
    if (passes_ && passes_->rule == rule && passes_->wraps == wraps(world.spec()) && passes_->scans == scans)
        return {};
    TRY_ASSIGN(Passes passes, compile(world.spec(), scans));
    // Some drivers only compile on first use, so take one step of a world that does not matter.
    TRY_ASSIGN(const World scrap, World::create(device_, {Box::centred({1, 1}), Edges::Dead, rule}));
    step(scrap, passes, 1);
    TRY(device_.check());
    passes_ = std::move(passes);
    return {};
}

void RangeKernel::advance(World& world, std::int64_t generations) {
    Passes& passes = passes_.value();
    const int strips =
        passes.scans ? stripSums_.value().size().height : ceilDiv(world.current().size().height, stripRows_);
    for (std::int64_t done = 0; done < generations; ++done) {
        step(world, passes, strips);
        finishStep(world, 1);
        if (!device_.mayGoOn(world.spec().generation)) break;
    }
    publishStores();
}

void RangeKernel::step(const World& world, Passes& passes, int strips) {
    const PackedGrid& sums = stripSums_.value();
    const int columns = world.current().words().width;
    const gl::Cost costPerStrip = 2 * costOfRow(*passes.rule.larger()) * stripRows_;
    const auto walkStrips = [&](gl::Program& program) {
        bindStep(program, world)
            .image("stripSums", sums.texture(), GL_READ_WRITE)
            .set("range", passes.rule.range())
            .set("bits", sums.planes())
            .set("stripRows", stripRows_)
            .set("strips", strips)
            .dispatchInBands({rangeGroupSize, ceilDiv(columns * strips, rangeGroupSize)}, costPerStrip);
    };
    if (passes.scans) {
        walkStrips(passes.stripSums);
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        passes.scan.image("stripSums", sums.texture(), GL_READ_WRITE)
            .set("strips", strips)
            .set("bits", sums.planes())
            .dispatchInBands({1, columns}, 2 * PackedGrid::costPerWord * sums.planes() * strips);
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    }
    walkStrips(passes.step);
    // One unit of the pacer's is a cell of the tiled kernel, which takes about one instruction.
    pacer_.submitted(costPerStrip * columns * strips);
}

}  // namespace ember::sim
