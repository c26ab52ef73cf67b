#include "cli/commands.h"
#include "cli/lazy_gpu.h"
#include "cli/outputs.h"
#include "cli/reports.h"
#include "cli/setup.h"
#include "core/stopwatch.h"
#include "os/safe_file.h"
#include "os/signals.h"
#include "os/terminal.h"
#include "scene/saving.h"
#include "world/stats.h"

namespace ember::cli {
namespace {

constexpr std::int64_t usualCycleSearch = 100'000;  // Generations, if --until-stable is given no limit.
constexpr FixedFormat statsFormat{.flag = "--stats", .extension = ".csv", .firstBytes = world::statsHeader};

// Steps the world as the flags ask, and times that.
class Run {
public:
    Run(world::Simulation& simulation, const Arguments& arguments, const Setup& setup, LazyGpu& gpu)
        : simulation_(simulation), arguments_(arguments), setup_(setup), gpu_(gpu), watcher_(gpu.watcher()) {}

    // Fails only if the world cannot be trusted or was never started. If it is exact, it is reported and saved.
    Result<RunReport> perform() {
        watcher_.beginStepping("Stepping the scene's first generations...", simulation_.generation(),
                               setup_.opening.steps);
        TRY(noteStop(simulation_.advance(setup_.opening.steps)));
        isBehindSource_ = hasStopped() && setup_.opening.steps > 0;
        if (!hasStopped()) TRY(setup_.opening.afterSteps.applyTo(simulation_));

        // Compiling is left out of the time that is reported. What can be foreseen of it is done first.
        watcher_.begin("Compiling shaders...");
        const std::int64_t inOneGo = searches() ? 0 : setup_.generations.value_or(0);
        if (!hasStopped())
            TRY(noteStop(simulation_.prepare(arguments_.stats ? std::min<std::int64_t>(inOneGo, 1) : inOneGo)));
        simulation_.finish();
        const world::KernelWork before = simulation_.kernelWork();
        const Stopwatch stopwatch;
        TRY(step());
        simulation_.finish();
        const world::KernelWork& work = simulation_.kernelWork();
        const double seconds = stopwatch.seconds() - (work.secondsStarting - before.secondsStarting);

        WorldSpec spec = simulation_.spec();
        spec.grid = simulation_.outline();
        const sim::Census census = simulation_.census();
        return RunReport{.spec = spec,
                         .info = simulation_.info(),
                         .kernel = simulation_.kernelInUse(),
                         .renderer = simulation_.onGpu() != nullptr ? gpu_.device()->info().renderer : "the CPU",
                         .census = census,
                         .seconds = seconds,
                         .cellUpdates = work.cellUpdates - before.cellUpdates,
                         .mayHaveReachedEdge = simulation_.mayHaveReachedEdge(),
                         .soughtCycle = arguments_.untilStable,
                         .cycle = cycle_,
                         .apgcode = apgcode(census),
                         .soughtObjects = arguments_.census,
                         .objects = objects_,
                         .interrupted = stopped_.wasInterrupted()};
    }

    // What went wrong although the world is exact. An interruption is the user's wish, and no failure.
    Status shortfall() const {
        TRY(statsWritten_);
        return stopped_.wasInterrupted() ? Status() : stopped_;
    }

    // Whether it stopped within the scene's own steps, before the world was as far as SOURCE says.
    bool isBehindSource() const { return isBehindSource_; }

private:
    bool hasStopped() const { return !stopped_; }

    // Remembers a stop that leaves the world exact, and passes any other error on.
    Status noteStop(const Status& stepped) {
        if (stepped || !stepped.error().leavesWorldExact()) return stepped;
        stopped_ = stepped;
        return {};
    }

    Status step() {
        if (hasStopped()) return arguments_.stats ? stepWithStats(0, *arguments_.stats) : Status();
        if (!searches()) return stepBy(setup_.generations.value_or(0));
        if (!arguments_.stats) return search(simulation_);

        // A search steps in strides, and the statistics need every generation, so they are stepped again.
        TRY_ASSIGN(world::Simulation ahead, simulation_.fork());
        TRY(search(ahead));
        if (stopped_.wasInterrupted()) return keepSearchedWorld(std::move(ahead), *arguments_.stats);
        return stepBy(ahead.generation() - simulation_.generation());
    }

    Status stepBy(std::int64_t generations) {
        watcher_.beginStepping("Stepping...", simulation_.generation(), generations);
        if (arguments_.stats) return stepWithStats(generations, *arguments_.stats);
        return noteStop(simulation_.advance(generations));
    }

    bool searches() const { return arguments_.untilStable || arguments_.census; }
    Status search(world::Simulation& world) { return arguments_.census ? stepToAsh(world) : stepToCycle(world); }

    Status stepToCycle(world::Simulation& world) {
        const std::int64_t most = setup_.generations.value_or(usualCycleSearch);
        watcher_.beginStepping("Searching for a cycle...", world.generation(), most);
        const Result<std::optional<world::Cycle>> found = world::stepToCycle(world, most);
        if (!found) return noteStop(found.error());
        cycle_ = *found;
        return {};
    }

    Status stepToAsh(world::Simulation& world) {
        const world::ObjectSearch search{
            .mostGenerations = setup_.generations.value_or(world::ObjectSearch::usualLength),
            .hashLifeBytes = world.kernelChoice().hashLifeBytes,
            .mayGoOn = world.host().mayGoOn};
        watcher_.beginStepping("Waiting for it to settle...", world.generation(), search.mostGenerations);
        TRY(world.advance(world.generationsHeld()));
        TRY_ASSIGN(const hashlife::Tree cells, world.cells().tree());
        TRY_ASSIGN(const world::ObjectSearchResult found, world::countObjects(cells, world.spec(), search));
        TRY(world.skipTo(found.generation, found.reached));
        objects_ = found.census;
        return noteStop(found.stopped);
    }

    // Empty unless the world has reached a cycle, and is small enough to have one.
    std::string apgcode(const sim::Census& census) const {
        constexpr std::int64_t largestPopulation = 100'000;
        if (!cycle_ || census.population > largestPopulation) return "";
        const Result<hashlife::Tree> cells = simulation_.cells().tree();
        return cells ? world::apgcodeOfWhole(*cells, simulation_.spec().rule, cycle_->period) : "";
    }

    // The statistics are of the first generation and the last. There is no time to step those between again.
    Status keepSearchedWorld(world::Simulation reached, const std::string& statsPath) {
        std::string lines = std::string(world::statsHeader) + world::statsLine(simulation_);
        if (reached.generation() != simulation_.generation()) {
            simulation_ = std::move(reached);
            lines += world::statsLine(simulation_);
        }
        watcher_.bar.wipe();
        statsWritten_ = os::writeFile(statsPath, [&lines](const ByteSink& sink) { return sink(lines); });
        return {};
    }

    // The file has a line for each generation up to where the world stops.
    Status stepWithStats(std::int64_t generations, const std::string& path) {
        if (os::namesStandardOutput(path) && os::standardOutputIsTerminal()) watcher_.bar.switchOff();
        Status stepped;
        statsWritten_ = os::writeFile(path, [&](const ByteSink& sink) -> Status {
            TRY(sink(world::statsHeader));
            TRY(sink(world::statsLine(simulation_)));
            for (std::int64_t left = generations; left > 0; --left) {
                stepped = simulation_.advance(1);
                if (!stepped) return stepped.error().leavesWorldExact() ? Status() : stepped;
                TRY(sink(world::statsLine(simulation_)));
            }
            return {};
        });
        // What a search has found is reported only of a world that has reached it.
        if (!stepped || !statsWritten_) {
            cycle_.reset();
            objects_.reset();
        }
        return noteStop(stepped);
    }

    world::Simulation& simulation_;
    const Arguments& arguments_;
    const Setup& setup_;
    LazyGpu& gpu_;
    JobWatcher& watcher_;
    std::optional<world::Cycle> cycle_;
    std::optional<world::ObjectCensus> objects_;
    Status stopped_;  // Why stepping ended early, if it did.
    Status statsWritten_;
    bool isBehindSource_ = false;
};

Status saveOutput(const Run& run, const Arguments& arguments, const scene::Opening& opening,
                  const world::Simulation& simulation) {
    if (!arguments.output) return {};
    if (run.isBehindSource() && arguments.source && os::isSameFile(*arguments.source, *arguments.output)) {
        warn(fmt::format("{} is left as it is, because it holds a later generation", quote(*arguments.output)));
        return {};
    }
    scene::SceneContents contents = engine::contentsOf(opening, simulation);
    contents.isCheckpoint = os::stopRequested();
    return scene::saveOrFallBack(*arguments.output, contents);
}

}  // namespace

Status runCommand(const Arguments& arguments) {
    // From here on, Ctrl-C still saves the world. While the program waits for input, it ends the program instead.
    if (!mayWaitForInput(arguments)) os::catchStopSignals();
    TRY_ASSIGN(std::FILE* const reportStream, streamForReport(arguments));
    TRY_ASSIGN(Setup setup, readSetup(arguments));
    os::catchStopSignals();

    os::NameClaim statsClaim;
    os::NameClaim outputClaim;
    if (arguments.stats) {
        TRY_ASSIGN(statsClaim, claimOutput(*arguments.stats, statsFormat, arguments));
    }
    const world::Recipe& recipe = setup.opening.world.value();
    if (arguments.output) {
        TRY(scene::checkSaveable(*arguments.output, recipe.plan.spec));
        TRY_ASSIGN(outputClaim, os::NameClaim::take(*arguments.output));
    }

    if (arguments.census) {
        WorldSpec counted = recipe.plan.spec;
        counted.rule = setup.opening.afterSteps.rule.value_or(counted.rule);
        counted.edges = setup.opening.afterSteps.edges.value_or(counted.edges);
        TRY(world::checkCountable(counted));
    }

    LazyGpu gpu(arguments, setup);
    // A device that is asked for by number must exist, even if the world never needs it.
    if (arguments.device || setup.shaders) TRY(gpu.open());
    TRY_ASSIGN(auto simulation,
               world::Simulation::create(gpu.host(), recipe, setup.opening.settings.world.kernelChoice()));
    gpu.startWatching();
    JobWatcher& watcher = gpu.watcher();
    Run run(simulation, arguments, setup, gpu);
    TRY_ASSIGN(const RunReport report, run.perform());
    if (gl::Device* device = gpu.device()) {
        TRY(device->check());
        TRY(engine::checkShaders(*device));
    }

    // A warning, or a file on standard output, must not share a line with the bar.
    if (run.isBehindSource() || os::namesStandardOutput(arguments.output.value_or("-"))) watcher.bar.switchOff();
    watcher.begin("Saving...");
    const Status saved = saveOutput(run, arguments, setup.opening, simulation);
    watcher.bar.switchOff();
    if (run.isBehindSource() && !setup.opening.afterSteps.empty()) {
        warn(fmt::format("--rule, --size and --edges would apply after the scene's own {} steps, and have not yet",
                         setup.opening.steps));
    }
    print(report, {.asJson = arguments.json, .stream = reportStream});
    warnAboutEdges(simulation);
    return saved ? run.shortfall() : saved;
}

}  // namespace ember::cli
