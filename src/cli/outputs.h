// Checks, before a long job, that its outputs can be written and destroy nothing by accident.
#pragma once

#include <cstdio>

#include "capture/output.h"
#include "cli/arguments.h"
#include "engine/film/render_plan.h"
#include "os/file_names.h"

namespace ember::cli {

// What --stats or --svg writes. It is the same under any name, so a slip such as `run --stats gun.rle` must not
// replace a file of another kind.
struct FixedFormat {
    std::string_view flag;
    std::string_view extension;
    std::string_view firstBytes;
};

// Refuses an input, the file of --output, and an existing file of another kind.
Result<os::NameClaim> claimOutput(const std::string& path, const FixedFormat& format, const Arguments& arguments);

// The file of `render`. Without --output, it is one that does not exist yet.
Result<capture::Output> claimRenderOutput(const Arguments& arguments, const engine::RenderPlan& plan);

// Standard output, or standard error if a file is to go there. That does not go with --json, and is then refused.
Result<std::FILE*> streamForReport(const Arguments& arguments);

}  // namespace ember::cli
