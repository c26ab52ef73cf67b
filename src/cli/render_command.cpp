#include "cli/commands.h"
#include "cli/job_watcher.h"
#include "cli/outputs.h"
#include "cli/reports.h"
#include "cli/setup.h"
#include "core/limits.h"
#include "engine/film/caption.h"
#include "engine/film/film.h"
#include "os/signals.h"

namespace ember::cli {
namespace {

using capture::Output;

Status readLength(const Arguments& arguments, const Setup& setup, engine::RenderPlan& plan) {
    const scene::Opening& opening = setup.opening;
    const world::Stencil* stencil = opening.world->stencil.get();
    const std::int64_t held =
        stencil != nullptr ? stencil->generationsLeftAt(opening.world->plan.spec.generation) : 0;
    const engine::FilmStart start{
        .settings = opening.settings,
        .holdLeft = opening.settings.time.holdLeftAt(opening.seconds.value_or(0)),
        .animationLeft = opening.animation.length() - opening.cue.value_or(0),
        .generationsHeld = std::max<std::int64_t>(held - setup.generations.value_or(0), 0)};
    plan.fps = std::min(capture::fpsInFile(arguments.output.value_or(""), plan.fps), start.fastestUseful());
    if (arguments.fps) {
        TRY_ASSIGN(plan.fps, numberBetween("--fps", *arguments.fps, 0.1, 1000.0));
    }
    plan.frames = engine::usualFrames(start, plan.fps);
    if (arguments.length) {
        TRY_ASSIGN(const double seconds, numberBetween("--seconds", *arguments.length, 0.001, 1e6));
        plan.frames = engine::framesIn(seconds, plan.fps);
    }
    if (arguments.frames) {
        TRY_ASSIGN(plan.frames, numberBetween("--frames", *arguments.frames, 1, limits::frames));
    }
    plan.lengthIsOpen = !arguments.length && !arguments.frames;
    constexpr double longFilmSeconds = 600;
    if (plan.lengthIsOpen && std::max(start.animationLeft, start.holdLeft) > longFilmSeconds) {
        warn(fmt::format("the scene's {} take {} frames; --seconds makes it shorter",
                         start.animationLeft > 0 ? "keyframes and events" : "hold and generations", plan.frames));
    }
    return {};
}

Status readWantedFrames(const Arguments& arguments, engine::RenderPlan& plan) {
    TRY_ASSIGN(plan.fromFrame, numberBetween("--from-frame", arguments.fromFrame.value_or("0"), 0, limits::frames));
    if (arguments.toFrame) {
        TRY_ASSIGN(plan.toFrame, numberBetween("--to-frame", *arguments.toFrame, 0, limits::frames));
    }
    if (!arguments.part) return {};
    const std::vector<std::string_view> numbers = split(*arguments.part, '/');
    if (numbers.size() != 2) return badInput("--part must be like 2/6, not {}", quote(*arguments.part));
    TRY_ASSIGN(plan.part.count, numberBetween("the number of parts", numbers[1], 1, limits::frames));
    TRY_ASSIGN(plan.part.number, numberBetween("--part", numbers[0], 1, plan.part.count));
    return {};
}

Result<engine::RenderPlan> readRenderPlan(const Arguments& arguments, const Setup& setup) {
    engine::RenderPlan plan{.warmsUpLive = setup.developsSoup,
                            .turntable = arguments.turntable,
                            .zoomOut = arguments.zoomOut,
                            .loop = arguments.loop,
                            .alpha = arguments.alpha,
                            .caption = arguments.caption,
                            .sizeIsOpen = !arguments.resolution};
    TRY_ASSIGN(plan.size, readResolution(arguments));
    TRY_ASSIGN(plan.supersampling, numberBetween("--supersample", arguments.supersample, 1, 8));
    TRY_ASSIGN(plan.motionBlur, numberBetween("--motion-blur", arguments.motionBlur, 1, 64));
    TRY_ASSIGN(plan.warmUp, numberBetween("--warm-up", arguments.warmUp, 0.0, 60.0));
    if (std::max(plan.size.width, plan.size.height) * plan.supersampling > limits::pictureSide)
        return badInput("--resolution times --supersample must be at most {} a side", limits::pictureSide);
    TRY(engine::checkCaption(plan.caption));
    TRY(readLength(arguments, setup, plan));
    TRY(readWantedFrames(arguments, plan));
    return plan;
}

// Steps the world to the generation of the first frame.
Status stepToStart(engine::Engine& engine, const Setup& setup, JobWatcher& watcher) {
    watcher.beginStepping("Stepping the scene's first generations...", engine.simulation().generation(),
                          setup.opening.steps);
    TRY(engine.fastForward(setup.opening.steps));
    TRY(engine.reshape(setup.opening.afterSteps));
    watcher.beginStepping("Stepping...", engine.simulation().generation(), setup.generations.value_or(0));
    return engine.fastForward(setup.generations.value_or(0));
}

// Shows a film's progress on the terminal, and stops it at Ctrl-C.
class FilmOnTerminal final : public engine::FilmWatcher {
public:
    FilmOnTerminal(JobWatcher& job, gl::Device& device) : job_(job), device_(device) {}

    void beginSearch(std::int64_t firstGeneration, std::int64_t generations) override {
        job_.beginStepping("Searching for the loop...", firstGeneration, generations);
    }
    void beginWarmUp() override {
        // An ordinary frame is finished as it would have been. A slow one is drawn with what it has by then.
        constexpr double secondsToFinishFrame = 0.3;
        device_.runInterruptibly = nullptr;
        job_.setGrace(secondsToFinishFrame);
        job_.begin("Compiling shaders and lighting the fire...");
    }
    void beginDrawing() override { job_.begin("Drawing..."); }
    void noteFrames(std::int64_t done, std::int64_t all) override { job_.bar.show(done, all, "frames"); }
    void beginFinishing() override { job_.begin("Finishing the file..."); }
    bool wantsStop() const override { return os::stopRequested(); }

private:
    JobWatcher& job_;
    gl::Device& device_;
};

}  // namespace

Status renderCommand(const Arguments& arguments) {
    TRY_ASSIGN(std::FILE* const reportStream, streamForReport(arguments));
    TRY_ASSIGN(Setup setup, readSetup(arguments));
    TRY_ASSIGN(const engine::RenderPlan plan, readRenderPlan(arguments, setup));
    const scene::Opening& opening = setup.opening;
    if (!opening.animation.empty() && opening.cue > opening.animation.length())
        warn("the scene's keyframes and events are over; remove its key `cue` to play them from the start");
    std::optional<Output> output;
    if (!arguments.dryRun) {
        TRY_ASSIGN(output, claimRenderOutput(arguments, plan));
        if (output->kind == Output::Kind::Video) {
            TRY_ASSIGN(const std::string warning,
                       capture::checkForFfmpeg(output->name, {plan.size, plan.fps, plan.alpha}));
            if (!warning.empty()) warn(warning);
        }
    }

    TRY_ASSIGN(const auto context, openContext(arguments));
    TRY_ASSIGN(const auto engine, startEngine(context->device(), setup, engine::Pacing::Recorded));
    context->makeCompilesInterruptible();
    os::catchStopSignals();
    JobWatcher watcher(context->device());
    const Status started = stepToStart(*engine, setup, watcher);
    engine->viewport().timePasses(arguments.json);
    const Stopwatch stopwatch;
    FilmOnTerminal onTerminal(watcher, context->device());
    const Result<engine::Film> rendered =
        started ? engine::renderFilm(*engine, plan, output, onTerminal) : started.error();
    watcher.bar.switchOff();
    const std::int64_t generation = engine->simulation().generation();
    if (rendered.wasInterrupted())
        return failure("stopped at generation {}, before the first frame; nothing was written", generation);
    TRY_ASSIGN(const engine::Film film, rendered);
    print(RenderReport{output ? output->name : "", film.plan.size, film.plan.firstWanted(), film.frames(), plan.fps,
                       generation, context->device().info().renderer, stopwatch.seconds(),
                       engine->viewport().passMilliseconds(), film.wasInterrupted(),
                       /*canGoOn=*/output && output->keepsEveryFrame()},
          {.asJson = arguments.json, .stream = reportStream});
    if (film.embedded == engine::EmbeddedScene::TooLarge) warn(engine::noSceneWarning);
    warnAboutEdges(engine->simulation());
    return {};
}

}  // namespace ember::cli
