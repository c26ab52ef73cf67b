#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/result.h"

namespace ember::cli {

enum class Command { None, Window, Run, Render, Bench, Doctor, List };

// The command line as typed. Each command checks the values that it uses.
struct Arguments {
    Command command = Command::Window;  // None once help or the version has been printed.
    bool json = false;
    std::optional<std::string> source, rule, size, edges, seed, density, kernel, preset, device, output, shape,
        mesh;
    std::optional<std::string> generations, shaderFolder, stats, text, cellsWide;
    std::string ink = "auto";
    bool restore = false;
    bool untilStable = false;
    bool census = false;
    std::vector<std::string> assignments, ruleFolders;
    std::string captureFolder;
    std::optional<std::string> resolution, frames, fps, length, hold, fromFrame, toFrame, part, background;
    std::string caption;
    bool alpha = false;
    std::string supersample = "1";
    std::string motionBlur = "1";
    std::string warmUp = "1";
    bool turntable = false;
    bool follow = false;
    bool zoomOut = false;
    bool loop = false;
    bool dryRun = false;
    std::optional<std::string> sizes, svg;
    bool tune = false;
    std::string tuneSeconds = "120";
    std::string kernels = "classic,packed,tiled";
    std::string seconds = "1.5";
    std::string listed;
};

struct Flag {
    std::string command;  // Empty for the window.
    std::string name;
    std::string value;  // What it takes, if anything.
    std::string help;
};

std::vector<Flag> allFlags();

// Whether SOURCE or --mesh is standard input or a pipe, which may keep the program waiting for any time.
bool mayWaitForInput(const Arguments& arguments);

Result<Arguments> parseArguments(int argc, const char* const* argv);

}  // namespace ember::cli
