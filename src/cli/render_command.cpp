#include "capture/frame_names.h"
#include "capture/readback.h"
#include "cli/commands.h"
#include "cli/reports.h"
#include "cli/setup.h"
#include "core/limits.h"
#include "core/stopwatch.h"
#include "engine/engine.h"
#include "os/safe_file.h"

namespace ember::cli {

Status renderCommand(const Arguments& arguments) {
    TRY_ASSIGN(const Extent size, parseExtent(arguments.resolution, limits::pictureSide, "resolution"));
    TRY_ASSIGN(const int frames, numberBetween("--frames", arguments.frames, 1, 1'000'000'000));
    TRY_ASSIGN(const double fps, numberBetween("--fps", arguments.fps, 0.1, 1000.0));
    const std::string output = arguments.output.value_or("emberlife.png");
    TRY_ASSIGN(const capture::FrameNames names, capture::FrameNames::parse(output));
    TRY_ASSIGN(WorldSetup setup, readWorldSetup(arguments));
    TRY(os::checkWritable(names.nameOf(0)));

    TRY_ASSIGN(const auto context, openContext(arguments));
    TRY_ASSIGN(const auto started, startEngine(context->device(), setup, engine::Engine::Clock::Recorded));
    engine::Engine& engine = *started;
    TRY(engine.simulation().advance(setup.generations.value_or(0)));
    engine.renderer().times().enabled = arguments.json;
    const Stopwatch stopwatch;
    for (int frame = 0; frame < frames; ++frame) {
        // Frame 0 shows the world as it starts.
        TRY(engine.tick(frame == 0 ? 0 : 1 / fps, size));
        if (!names.numbered() && frame + 1 < frames) continue;
        TRY_ASSIGN(const gl::RenderTarget* target, engine.draw());
        TRY(checkShaders(context->device()));
        const Picture picture = capture::readPicture(*target);
        TRY(os::writeFile(names.nameOf(frame),
                          [&picture](const ByteSink& sink) { return writePng(picture, sink); }));
    }
    print(RenderReport{output, size, frames, fps, engine.simulation().spec().generation,
                       context->device().info().renderer, stopwatch.seconds(),
                       engine.renderer().times().milliseconds()},
          arguments.json);
    warnAboutEdges(engine.simulation());
    return {};
}

}  // namespace ember::cli
