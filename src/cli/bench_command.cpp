#include "cli/commands.h"
#include "cli/reports.h"
#include "cli/setup.h"
#include "core/limits.h"

namespace ember::cli {
namespace {

Result<bench::BenchmarkPlan> readPlan(const Arguments& arguments) {
    bench::BenchmarkPlan plan;
    for (const std::string_view size : split(arguments.sizes, ',')) {
        TRY_ASSIGN(plan.sizes.emplace_back(), numberBetween("each of --sizes", size, 1, limits::gridSide));
    }
    for (const std::string_view name : split(arguments.kernels, ',')) {
        TRY_ASSIGN(const std::size_t index, choiceAmong("each of --kernels", name, sim::kernelNames));
        plan.kernels.push_back(static_cast<sim::KernelKind>(index));
    }
    TRY_ASSIGN(const RuleSpec rule, parseRule(arguments.rule.value_or("B3/S23")));
    if (rule.grid) return badInput("bench always runs on a torus of --sizes: leave the grid off the rule");
    plan.rule = rule.rule;
    if (arguments.shape) {
        TRY_ASSIGN(plan.shape, sim::TileShape::parse(*arguments.shape));
    }
    TRY_ASSIGN(plan.secondsEach, numberBetween("--seconds", arguments.seconds, 0.001, 600.0));
    return plan;
}

}  // namespace

Status benchCommand(const Arguments& arguments) {
    TRY_ASSIGN(const bench::BenchmarkPlan plan, readPlan(arguments));
    TRY_ASSIGN(const auto context, openContext(arguments));
    BenchReport report{context->device().info().renderer};
    TRY_ASSIGN(report.results, bench::runBenchmark(context->device(), plan));
    print(report, arguments.json);
    return {};
}

}  // namespace ember::cli
