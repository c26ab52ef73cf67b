#include "bench/chart.h"
#include "cli/commands.h"
#include "cli/job_watcher.h"
#include "cli/outputs.h"
#include "cli/reports.h"
#include "cli/setup.h"
#include "core/limits.h"
#include "engine/tuning_store.h"
#include "os/safe_file.h"
#include "os/signals.h"

namespace ember::cli {
namespace {

constexpr FixedFormat chartFormat{.flag = "--svg", .extension = ".svg", .firstBytes = "<svg"};

Result<bench::BenchmarkPlan> readPlan(const Arguments& arguments) {
    bench::BenchmarkPlan plan;
    const char* usualSizes = arguments.svg ? "256,512,1024,2048,4096,8192,16384" : "512,1024,2048,4096";
    const std::string sizes = arguments.sizes.value_or(usualSizes);
    for (const std::string_view size : split(sizes, ',')) {
        TRY_ASSIGN(const int side, numberBetween("each of --sizes", size, 1, limits::gridSide));
        plan.sizes.push_back(side);
    }
    for (const std::string_view name : split(arguments.kernels, ',')) {
        TRY_ASSIGN(const std::size_t index, choiceAmong("each of --kernels", name, sim::kernelNames));
        plan.kernels.push_back(static_cast<sim::KernelKind>(index));
    }
    TRY_ASSIGN(const RuleSpec rule, parseRule(arguments.rule.value_or("B3/S23"), {.isTyped = true}));
    if (rule.grid) return badInput("bench always runs on a torus of --sizes: leave the grid off the rule");
    plan.rule = rule.rule;
    // Under some rules, several choices come to the same kernel.
    for (sim::KernelKind& kind : plan.kernels) kind = sim::kernelFor(plan.rule, kind);
    if (!plan.rule.isLifeLike())
        plan.kernels.erase(std::unique(plan.kernels.begin(), plan.kernels.end()), plan.kernels.end());
    if (arguments.shape) {
        TRY_ASSIGN(const sim::TileShape shape, sim::TileShape::parse(*arguments.shape));
        plan.shapes = sim::ShapeTable::forEverySize(shape);
    }
    TRY_ASSIGN(plan.secondsEach, numberBetween("--seconds", arguments.seconds, 0.001, 600.0));
    return plan;
}

void printTrial(const bench::Trial& trial) {
    const std::string rate = fmt::format("{:.1f} G cell updates/s", trial.cellUpdatesPerSecond / 1e9);
    fmt::print(stderr, "{:>7} {:<18} {}\n", trial.size, trial.shape.text(),
               trial.fault.empty() ? rate : trial.fault);
}

Result<bench::Tuning> tuneAndStore(gl::Device& device, const sim::ShapeTable& earlier, double seconds,
                                   JobWatcher& watcher) {
    const Stopwatch stopwatch;
    const auto showTime = [&] {
        watcher.begin(fmt::format("Tuning: {:.0f} of about {:.0f} s...", stopwatch.seconds(), seconds));
    };
    const auto onTrial = [&](const bench::Trial& trial) {
        watcher.bar.wipe();
        printTrial(trial);
        showTime();
    };
    showTime();
    TRY_ASSIGN(bench::Tuning tuning, bench::tune(device, earlier, seconds, onTrial));
    watcher.bar.wipe();
    if (tuning.best == earlier && os::stopRequested()) return tuning;
    const auto stored = engine::storeTuning(device.info(), tuning.best);
    fmt::print(stderr, "The best of these shapes for each size {}\n",
               stored ? "is stored in " + stored->string() : "could not be stored: " + stored.error().message);
    return tuning;
}

Result<std::vector<bench::Measurement>> measure(gl::Device& device, const bench::BenchmarkPlan& plan,
                                                JobWatcher& watcher) {
    int started = 0;
    return bench::runBenchmark(device, plan, [&](sim::KernelKind kernel, int size) {
        watcher.begin(fmt::format("Timing {} at {} ({}/{})...", nameOf(kernel), size, ++started,
                                  plan.kernels.size() * plan.sizes.size()));
    });
}

}  // namespace

Status benchCommand(const Arguments& arguments) {
    TRY_ASSIGN(bench::BenchmarkPlan plan, readPlan(arguments));
    TRY_ASSIGN(const double tuneSeconds, numberBetween("--tune-seconds", arguments.tuneSeconds, 0.1, 3600.0));
    TRY_ASSIGN(std::FILE* const reportStream, streamForReport(arguments));
    os::NameClaim chartClaim;
    if (arguments.svg) {
        TRY_ASSIGN(chartClaim, claimOutput(*arguments.svg, chartFormat, arguments));
    }
    TRY_ASSIGN(const auto context, openContextOnWindowGpu(arguments));
    context->makeCompilesInterruptible();
    gl::Device& device = context->device();
    os::catchStopSignals();

    BenchReport report{device.info().renderer};
    const engine::StoredTuning stored = engine::readTuning(device.info());
    if (arguments.tune) TRY(stored.syntax);
    warnAboutTuning(stored);
    JobWatcher watcher(device);
    sim::ShapeTable tuned = stored.shapes;
    if (arguments.tune) {
        TRY_ASSIGN(const bench::Tuning tuning, tuneAndStore(device, tuned, tuneSeconds, watcher));
        report.trials = tuning.trials;
        tuned = tuning.best;
    }
    if (!arguments.shape) plan.shapes = tuned;
    const int largest = std::ranges::max(plan.sizes);
    report.shape = plan.shapes.shapeFor(sim::hardwareOf(device.info()), {largest, largest});
    TRY_ASSIGN(report.results, measure(device, plan, watcher));
    watcher.bar.switchOff();
    report.interrupted = os::stopRequested();
    if (arguments.svg && !(report.interrupted && report.results.empty())) {
        TRY(os::writeFile(*arguments.svg, [&](const ByteSink& sink) {
            return sink(bench::chartOf(report.results, report.renderer));
        }));
    }
    print(report, {.asJson = arguments.json, .stream = reportStream});
    return {};
}

}  // namespace ember::cli
