#include "ui/device_watches.h"

#include "ui/number_text.h"
#include "ui/wait_screen.h"

namespace ember::ui {

SteppingWatch::SteppingWatch(gl::Device& device, WaitScreen& wait, std::int64_t from, std::int64_t to)
    : device_(device) {
    device.onProgress = [&wait, from, to](std::optional<std::int64_t> generation) {
        // Some jobs ask for every cell, and must not pay for a text each time.
        if (!wait.isDue()) return !wait.wasCancelled();
        Progress progress{.what = generation ? "Running the world" : "Working"};
        if (generation) progress.detail = "Generation " + withSeparators(*generation);
        if (generation && to > from)
            progress.share = static_cast<double>(*generation - from) / static_cast<double>(to - from);
        return wait.mayGoOn(progress);
    };
}

CompileWatch::CompileWatch(gl::Device& device, WaitScreen& wait, bool canBeCancelled) : device_(device) {
    device.mayCompile = [this, &wait, canBeCancelled](const gl::ShaderRecipe& recipe) {
        const std::string name = std::filesystem::path(recipe.file).filename().string();
        const bool goesOn = wait.mayGoOn({.what = "Preparing this look for your graphics driver",
                                          .detail = fmt::format("Shader {}: {}", ++compiled_, name),
                                          .canBeCancelled = canBeCancelled});
        return goesOn || !recipe.file.starts_with("render/");
    };
}

}  // namespace ember::ui
