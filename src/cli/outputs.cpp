#include "cli/outputs.h"

#include <fstream>

#include "core/text.h"
#include "os/safe_file.h"
#include "os/terminal.h"

namespace ember::cli {
namespace {

namespace fs = std::filesystem;

// The files that the command reads.
std::vector<std::string> inputsOf(const Arguments& arguments) {
    std::vector<std::string> inputs;
    for (const std::optional<std::string>& input : {arguments.source, arguments.mesh, arguments.preset}) {
        std::error_code ignored;
        if (input && *input != "-" && fs::exists(*input, ignored)) inputs.push_back(*input);
    }
    return inputs;
}

bool holdsAnotherKind(const fs::path& path, const FixedFormat& format) {
    if (os::namesStandardOutput(path) || lowerCase(path.extension().string()) == format.extension) return false;
    std::error_code missing;
    if (fs::file_size(path, missing) == 0 || missing) return false;
    std::string start(format.firstBytes.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start != format.firstBytes;
}

}  // namespace

Result<os::NameClaim> claimOutput(const std::string& path, const FixedFormat& format, const Arguments& arguments) {
    for (const std::string& input : inputsOf(arguments)) {
        if (os::isSameFile(path, input))
            return badInput("{} would replace the input {}; choose another name", format.flag, input);
    }
    if (arguments.output && os::isSameFile(path, *arguments.output))
        return badInput("{} and --output both name {}; give each its own file", format.flag, path);
    if (holdsAnotherKind(path, format)) {
        return badInput("{0} would replace {1}, which is no {2} file; {0} takes the name to write, such as out{2}",
                        format.flag, path, format.extension);
    }
    TRY(os::checkWritable(path));
    return os::NameClaim::take(path);
}

Result<capture::Output> claimRenderOutput(const Arguments& arguments, const engine::RenderPlan& plan) {
    const std::string name = arguments.output ? *arguments.output : os::unusedName("emberlife.png").string();
    if (os::namesStandardOutput(name) && os::standardOutputIsTerminal())
        return badInput("a PNG cannot be shown on a terminal; send standard output to a file or a pipe");
    TRY_ASSIGN(capture::Output output, capture::Output::named(name, plan.firstWanted()));
    if (arguments.alpha) TRY(capture::Output::checkHoldsAlpha(name));
    std::error_code ignored;
    if (output.kind == capture::Output::Kind::Video && plan.fromFrame > 0 && fs::exists(name, ignored))
        return badInput("--from-frame cannot add to the video {}; write the rest under another name", name);
    for (const std::string& input : inputsOf(arguments)) {
        const std::optional<std::int64_t> frame = output.frames.numberIn(os::resolved(input).filename().string());
        // A loop may yet choose its own length.
        if (frame && (plan.loop || *frame < plan.frames) && os::isSameFile(output.frames.nameOf(*frame), input))
            return badInput("frame {} would replace the input {}; choose another name", *frame, input);
    }
    return output;
}

Result<std::FILE*> streamForReport(const Arguments& arguments) {
    for (const std::optional<std::string>& path : {arguments.output, arguments.stats, arguments.svg}) {
        if (!path || !os::namesStandardOutput(*path)) continue;
        if (arguments.json) return badInput("--json and the file {} cannot both go to standard output", *path);
        return stderr;
    }
    return stdout;
}

}  // namespace ember::cli
