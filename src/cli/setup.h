// From the typed arguments to the values that the engine takes.
#pragma once

#include "cli/arguments.h"
#include "core/text.h"
#include "engine/engine.h"
#include "engine/shader_folder.h"
#include "engine/tuning_store.h"
#include "platform/headless_context.h"

namespace ember::cli {

struct Setup {
    scene::Opening opening;  // It always has a world.
    std::optional<std::int64_t> generations;
    bool developsSoup = false;  // Whether `generations` is the program's own choice.
    std::optional<engine::ShaderFolder> shaders;
    Ink ink = Ink::Auto;
    bool qualityChosen = false;  // Whether the source or a flag names view.quality.
};

// Sets where this process looks for .rule files.
Status chooseRuleFolders(const Arguments& arguments);
Result<Extent> readResolution(const Arguments& arguments);
// Reads the source and checks the flags of the world and its look, all before any GL context exists.
Result<Setup> readSetup(const Arguments& arguments, const scene::Settings& defaults = {});

// Takes them from --shader-dir, if that is given.
Status loadShaders(gl::Device& device, Setup& setup);
// The opening's steps and `setup.generations` are left to the caller.
Result<std::unique_ptr<engine::Engine>> startEngine(gl::Device& device, Setup& setup, engine::Pacing pacing);

void warn(std::string_view message);
void warnAboutEdges(const world::Simulation& simulation);
// Warns of each entry of the stored tuning that cannot be used.
void warnAboutTuning(const engine::StoredTuning& stored);

Result<std::unique_ptr<platform::HeadlessContext>> openContext(const Arguments& arguments);
// The same, but without --device it takes the GPU that the window would, or warns that it has taken another.
// Call it before any other context is made.
Result<std::unique_ptr<platform::HeadlessContext>> openContextOnWindowGpu(const Arguments& arguments);

}  // namespace ember::cli
