#include "cli/commands.h"
#include "cli/reports.h"
#include "cli/setup.h"

namespace ember::cli {

Status doctorCommand(const Arguments& arguments) {
    DoctorReport report{platform::HeadlessContext::deviceNames()};
    TRY_ASSIGN(const auto context, openContext(arguments));
    report.diagnosis = bench::diagnose(context->device());
    print(report, arguments.json);
    for (const bench::Check& check : report.diagnosis.checks) {
        if (!check.passed) return failure("the check of the {} failed: {}", check.name, check.detail);
    }
    return {};
}

}  // namespace ember::cli
