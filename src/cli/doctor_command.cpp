#include "cli/commands.h"
#include "cli/reports.h"
#include "cli/setup.h"

namespace ember::cli {

Status doctorCommand(const Arguments& arguments) {
    DoctorReport report;
    TRY_ASSIGN(auto context, openContextOnWindowGpu(arguments));
    readTuningWithWarnings(context->device().info());
    report.diagnosis = bench::diagnose(context->device());
    // Listing the devices opens each in turn, which cannot be done beside another context.
    context.reset();
    report.devices = platform::HeadlessContext::deviceNames();
    print(report, arguments.json);
    for (const bench::Check& check : report.diagnosis.checks) {
        if (!check.passed) return failure("the check of the {} failed: {}", check.name, check.detail);
    }
    return {};
}

}  // namespace ember::cli
