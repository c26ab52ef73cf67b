#include "bench/doctor.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "bench/kernel_check.h"
#include "bench/render_check.h"
#include "core/rules/rule_parser.h"
#include "core/stopwatch.h"

namespace ember::bench {
namespace {

std::vector<std::pair<std::string, std::int64_t>> queryLimits() {
    std::vector<std::pair<std::string, std::int64_t>> limits;
    for (const auto& [name, token] : std::initializer_list<std::pair<const char*, GLenum>>{
             {"texture_size", GL_MAX_TEXTURE_SIZE},
             {"array_texture_layers", GL_MAX_ARRAY_TEXTURE_LAYERS},
             {"color_texture_samples", GL_MAX_COLOR_TEXTURE_SAMPLES},
             {"image_units", GL_MAX_IMAGE_UNITS},
             {"work_group_invocations", GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS},
             {"shared_memory_bytes", GL_MAX_COMPUTE_SHARED_MEMORY_SIZE},
             {"storage_block_bytes", GL_MAX_SHADER_STORAGE_BLOCK_SIZE},
             {"storage_buffer_bindings", GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS}}) {
        GLint64 value = 0;
        glGetInteger64v(token, &value);
        limits.emplace_back(name, value);
    }
    return limits;
}

Status checkRoundTrip(gl::Device& device) {
    // Two planes, rows that end in the middle of a word, and more of them than one layer of the texture holds.
    CellGrid cells({1000, 1100}, 2);
    std::mt19937 random(1);
    for (int y = 0; y < cells.size().height; ++y) {
        for (int x = 0; x < cells.size().width; ++x) cells.set(x, y, static_cast<int>(random() % 3));
    }
    TRY_ASSIGN(sim::PackedGrid grid, sim::PackedGrid::create(device, cells.size(), cells.planes()));
    grid.upload(cells, {});
    const bool same = grid.download(Box::at({}, cells.size())) == cells;
    TRY(device.check());
    return same ? Status() : failure("the cells came back changed");
}

Status checkSaxpy(gl::Device& device, Diagnosis& diagnosis) {
    constexpr int count = 1 << 22;  // 16 MiB, the largest block that GL 4.3 promises.
    constexpr int repeats = 8;
    constexpr float alpha = 0.3F;
    std::vector<float> x(count);
    // A prime, so that reading from a wrong index is unlikely to give the same number.
    constexpr int period = 1009;
    for (int i = 0; i < count; ++i) x[i] = static_cast<float>(i % period) / period;
    const std::vector<float> firstY(x.rbegin(), x.rend());
    const auto assess = [&](const std::vector<float>& y, double seconds) {
        constexpr double flopsPerElement = 2;  // A multiplication and an addition.
        constexpr double errorOfNan = 1e30;    // JSON has no NaN or infinity.
        SaxpyResult result{.gigaflops = flopsPerElement * count * repeats / seconds / 1e9};
        for (int i = 0; i < count; ++i) {
            const double error = std::abs(y[i] - (firstY[i] + double{alpha} * repeats * x[i]));
            result.largestError = std::max(result.largestError, std::isnan(error) ? errorOfNan : error);
        }
        return result;
    };

    std::vector<float> y = firstY;
    const gl::Buffer xBuffer("saxpy.x", std::span(x).size_bytes(), GL_STATIC_DRAW, x.data());
    // A hint that ends in READ would put the buffer in main memory, and the sums would then time the bus.
    const gl::Buffer yBuffer("saxpy.y", std::span(y).size_bytes(), GL_DYNAMIC_COPY, y.data());
    xBuffer.bindStorage(0);
    yBuffer.bindStorage(1);
    const auto dispatch = [&device](float factor) {
        device.program({"saxpy.comp"}).set("alpha", factor).dispatchOver({count / 4, 1});
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
    };
    dispatch(0);  // A warm-up that leaves y as it is.
    glFinish();

    Stopwatch stopwatch;
    for (int round = 0; round < repeats; ++round) {
        for (int i = 0; i < count; ++i) y[i] += alpha * x[i];
    }
    diagnosis.saxpyOnCpu = assess(y, stopwatch.lap());
    stopwatch.lap();
    for (int round = 0; round < repeats; ++round) dispatch(alpha);
    glFinish();
    const double seconds = stopwatch.lap();
    y.assign(count, 0);
    yBuffer.read(std::as_writable_bytes(std::span(y)));
    TRY(device.check());
    diagnosis.saxpyOnGpu = assess(y, seconds);
    constexpr double tolerance = 1e-5;  // Several times the rounding error of these sums in single precision.
    return diagnosis.saxpyOnGpu.largestError < tolerance ? Status() : failure("the sums differ from the CPU's");
}

// Checks a rule with so many states that a block holds a single row. `alwaysDeepest` is left off, so this short job
// gets a shape that compiles quickly.
Status checkManyStates(gl::Device& device) {
    TRY_ASSIGN(const RuleSpec generations, parseRule("345/24/40"));
    const auto kernel = sim::makeKernel(device, sim::KernelKind::Tiled, {.skipping = sim::Skipping::Always});
    return checkAgainstCpu(device, *kernel, Edges::Wrap, generations.rule);
}

struct RuleCheck {
    std::string_view rule;
    Edges edges;
    sim::KernelKind chosen = sim::KernelKind::Tiled;
};

// Checks whichever kernel a world with each rule and those edges gets.
Status checkRules(gl::Device& device, std::initializer_list<RuleCheck> checks) {
    for (const auto& [name, edges, chosen] : checks) {
        TRY_ASSIGN(const RuleSpec spec, parseRule(name, {.isBuiltIn = true}));
        const auto kernel = sim::makeKernelFor({.edges = edges, .rule = spec.rule}, device, chosen);
        const Status outcome = checkAgainstCpu(device, *kernel, edges, spec.rule);
        if (!outcome) return failure("under {}, {}", name, outcome.error().message);
    }
    return {};
}

// Runs `check` on a tiled kernel in each different shape that some size of grid gets.
Status checkEachShape(const Diagnosis& diagnosis, const std::function<Status(const sim::KernelOptions&)>& check) {
    for (auto shape = diagnosis.shapes.begin(); shape != diagnosis.shapes.end(); ++shape) {
        if (std::find(diagnosis.shapes.begin(), shape, *shape) != shape) continue;
        const Status outcome = check({.shapes = sim::ShapeTable::forEverySize(*shape),
                                      .alwaysDeepest = true,
                                      .skipping = sim::Skipping::Never});
        if (!outcome) return failure("as {}, {}", shape->text(), outcome.error().message);
    }
    return {};
}

}  // namespace

Diagnosis diagnose(gl::Device& device, const sim::ShapeTable& tuned) {
    Diagnosis diagnosis{.device = device.info(), .limits = queryLimits(), .tuned = tuned != sim::ShapeTable{}};
    for (const int side : sim::sizeClassSides)
        diagnosis.shapes.push_back(tuned.shapeFor(sim::hardwareOf(device.info()), {side, side}));
    const auto record = [&diagnosis](const std::string& name, const Status& outcome) {
        diagnosis.checks.push_back(Check::of(name, outcome));
    };

    record("upload and read-back", checkRoundTrip(device));
    record("saxpy", checkSaxpy(device, diagnosis));
    // `packed` is checked with both kinds of edge, because it is then the reference for `tiled` on larger grids.
    for (const auto kind : {sim::KernelKind::Classic, sim::KernelKind::Packed}) {
        const auto kernel = sim::makeKernel(device, kind);
        const Status wrapped = checkAgainstCpu(device, *kernel, Edges::Wrap);
        record(fmt::format("{} kernel", nameOf(kind)),
               wrapped ? checkAgainstCpu(device, *kernel, Edges::Dead) : wrapped);
    }
    ManyGroupsCheck manyGroups(device);
    record("tiled kernel", checkEachShape(diagnosis, [&](const sim::KernelOptions& options) {
               return manyGroups.run(*sim::makeKernel(device, sim::KernelKind::Tiled, options));
           }));
    record("tiled kernel with dead edges and tracking",
           checkEachShape(diagnosis, [&device](const sim::KernelOptions& options) {
               return checkSkipping(device, options, Edges::Dead);
           }));
    record("tiled kernel with many states", checkManyStates(device));
    record("range kernel", checkRules(device, {{"R2,C0,M0,S6..9,B7..8,NM", Edges::Wrap},
                                               {"R2,C5,M0,S4..7,B4..5,NC", Edges::Dead}}));
    record(
        "rule tables and twisted edges",
        checkRules(device, {{"WireWorld", Edges::Klein}, {"WireWorld", Edges::Cross, sim::KernelKind::Classic}}));
    for (const Check& check : checkRenderPasses(device)) diagnosis.checks.push_back(check);
    return diagnosis;
}

}  // namespace ember::bench
