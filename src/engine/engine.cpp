#include "engine/engine.h"

#include <cmath>

#include "capture/readback.h"
#include "core/files/cell_picture.h"
#include "core/limits.h"
#include "os/safe_file.h"

namespace ember::engine {
namespace {

// Up to this many generations a frame are stepped singly, which makes ages and trails exact.
constexpr std::int64_t watchableGenerations = 4;

// Takes the whole part out of a running total. The nudge keeps 60 sixtieths from falling short of 1.
std::int64_t takeWhole(double& owed) {
    const double whole = std::floor(owed + 1e-9);
    owed -= whole;
    return static_cast<std::int64_t>(whole);
}

}  // namespace

Engine::Engine(gl::Device& device, Simulation simulation, const Settings& settings, Clock clock)
    : device_(device),
      simulation_(std::move(simulation)),
      settings_(settings),
      clock_(clock),
      renderer_(device),
      subject_{simulation_.spec().grid, simulation_.startingBox()},
      censusTaker_(device) {}

render::Shot Engine::shot() const {
    return {simulation_.world(), settings_.look, subject_, size_, seconds_, stir_};
}

Status Engine::tick(double seconds, Extent size) {
    size_ = size;
    seconds_ += seconds;
    Status stepped = stepWorld(seconds);
    if (!stepped) settings_.time.paused = true;

    fireStepsOwed_ += seconds / render::fireStep;
    const auto fireSteps = static_cast<int>(takeWhole(fireStepsOwed_));
    renderer_.simulate(shot(), clock_ == Clock::Live ? std::min(fireSteps, 2) : fireSteps);
    if (clock_ == Clock::Live) pollCensus();
    TRY(device_.check());
    return stepped;
}

Status Engine::stepWorld(double seconds) {
    const sim::KernelKind kernelBefore = simulation_.kernelKind();
    if (Status switched = simulation_.useKernel(settings_.world); !switched) {
        settings_.world.kernel = simulation_.kernelKind();
        return switched;
    }
    if (simulation_.kernelKind() != kernelBefore) governor_ = {};
    if (settings_.time.paused) return {};
    generationsOwed_ += settings_.time.speed * seconds;
    const std::int64_t due = takeWhole(generationsOwed_);
    if (clock_ == Clock::Recorded) return step(due);
    return stepWithinBudget(settings_.time.unlimited && seconds > 0 ? limits::generation : due, seconds);
}

Status Engine::stepWithinBudget(std::int64_t wanted, double frameSeconds) {
    const double budget = std::max(settings_.time.budgetMilliseconds / 1000, frameSeconds / 3);
    while (const auto timing = stepTimer_.poll()) governor_.observe(timing->work, timing->seconds, budget);
    const std::int64_t allowed = governor_.allowance();
    const std::int64_t generations =
        wanted <= allowed ? wanted : sim::roundedToStride(allowed, simulation_.stride());
    if (generations == 0) return {};
    TRY(simulation_.prepare(generations));
    stepTimer_.begin();
    // A batch that the budget has cut short is too fast to watch, however few its generations.
    Status stepped = generations < wanted ? simulation_.advance(generations) : step(generations);
    stepTimer_.end(static_cast<double>(generations));
    return stepped;
}

Status Engine::step(std::int64_t generations) {
    if (generations > watchableGenerations) return simulation_.advance(generations);
    for (std::int64_t i = 0; i < generations; ++i) {
        TRY(simulation_.advance(1));
        renderer_.observe(shot());
    }
    return {};
}

void Engine::pollCensus() {
    if (censusTaker_.ready()) census_ = censusTaker_.collect();
    if (censusTaker_.pending() || countedRevision_ == simulation_.world().revision()) return;
    censusTaker_.start(simulation_.world(), sim::CensusTaker::Hash::Skip);
    countedRevision_ = simulation_.world().revision();
}

Result<const gl::RenderTarget*> Engine::draw() {
    const gl::RenderTarget& picture = renderer_.draw(shot());
    TRY(device_.check());
    return &picture;
}

Result<const gl::RenderTarget*> Engine::frame(double seconds, Extent size) {
    TRY(tick(seconds, size));
    return draw();
}

Status Engine::open(const WorldRequest& request) {
    TRY_ASSIGN(simulation_, Simulation::create(device_, request, settings_.world));
    subject_ = {simulation_.spec().grid, simulation_.startingBox()};
    renderer_.forget();
    governor_ = {};
    return {};
}

Status Engine::reseed() {
    const WorldSpec& spec = simulation_.spec();
    return open({.rule = RuleSpec{spec.rule}, .size = spec.grid.extent(), .edges = spec.edges});
}

Status Engine::applyPreset(const Preset& preset) {
    TRY(preset.applyTo(settings_));
    if (!subject_.pattern.empty() || (preset.soupRule.empty() && preset.soupSize.empty())) return {};
    WorldRequest request;
    TRY(preset.suggestSoup(request, settings_.world));
    return open(request);
}

Status Engine::showOff(const NamedRule& rule) {
    TRY_ASSIGN(const RuleSpec parsed, parseRule(rule.rule));
    const double densityBefore = std::exchange(settings_.world.density, rule.density);
    Status opened =
        open({.rule = parsed, .size = simulation_.spec().grid.extent(), .edges = simulation_.spec().edges});
    if (!opened) settings_.world.density = densityBefore;
    return opened;
}

Status Engine::reshape(const Rule& rule, Extent size, Edges edges) {
    const bool resizesSoup = size != simulation_.spec().grid.extent() && subject_.pattern.empty();
    if (resizesSoup) return open({.rule = RuleSpec{rule}, .size = size, .edges = edges});
    TRY(simulation_.reshape(rule, size, edges));
    governor_ = {};
    subject_.grid = simulation_.spec().grid;
    return {};
}

Status Engine::setRule(std::string_view text) {
    TRY_ASSIGN(const RuleSpec parsed, parseRule(text));
    const BoundedGrid grid =
        parsed.grid.value_or(BoundedGrid{simulation_.spec().grid.extent(), simulation_.spec().edges});
    return reshape(parsed.rule, grid.size, grid.edges);
}

Status Engine::setSize(std::string_view text) {
    TRY_ASSIGN(const Extent size, parseExtent(text, limits::gridSide, "size"));
    return reshape(simulation_.spec().rule, size, simulation_.spec().edges);
}

Status Engine::setEdges(Edges edges) {
    return reshape(simulation_.spec().rule, simulation_.spec().grid.extent(), edges);
}

Result<std::filesystem::path> Engine::saveRaw(const std::filesystem::path& folder) const {
    const WorldSpec& spec = simulation_.spec();
    const std::string name =
        fmt::format("emberlife-{}x{}-gen{}.raw", spec.grid.width, spec.grid.height, spec.generation);
    return os::writeNewFile(folder / name,
                            [this](const ByteSink& sink) { return writeRaw(simulation_.forSaving(), sink); });
}

Result<std::filesystem::path> Engine::savePicture(const std::filesystem::path& folder) {
    TRY_ASSIGN(const gl::RenderTarget* target, frame(0, size_));
    const Picture picture = capture::readPicture(*target);
    return os::writeNewFile(folder / fmt::format("emberlife-gen{}.png", simulation_.spec().generation),
                            [&picture](const ByteSink& sink) { return writePng(picture, sink); });
}

}  // namespace ember::engine
