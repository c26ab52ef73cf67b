#include "engine/engine.h"

#include "core/limits.h"
#include "core/pictures/title.h"
#include "core/stamp.h"
#include "engine/tuning_store.h"
#include "scene/presets.h"
#include "world/edits.h"
#include "world/saved_cells.h"

namespace ember::engine {

Result<std::unique_ptr<Engine>> Engine::create(gl::Device& device, const scene::Opening& opening, Pacing pacing) {
    if (!opening.world) return failure("an engine cannot start without a world");
    const world::Host host = world::Host::of(device, {.shapes = readTuning(device.info()).shapes});
    TRY_ASSIGN(auto simulation,
               world::Simulation::create(host, *opening.world, opening.settings.world.kernelChoice()));
    return std::make_unique<Engine>(device, std::move(simulation), opening, pacing);
}

Engine::Engine(gl::Device& device, world::Simulation simulation, const scene::Opening& opening, Pacing pacing)
    : device_(device),
      simulation_(std::move(simulation)),
      viewport_(device, simulation_, settings_, clock_, pacing),
      scheduler_(stepTimer_, pacing) {
    takeAllButWorld(opening);
}

scene::SceneContents Engine::contents() const {
    return contentsWith(world::cellsToSave(simulation_), simulation_.provenance());
}

scene::SceneContents Engine::contentsWith(const std::shared_ptr<const world::Snapshot>& world) const {
    return contentsWith(world::cellsToSave(world), world->provenance());
}

scene::SceneContents Engine::contentsWith(SavedWorld cells, const world::Provenance& provenance) const {
    return {.cells = std::move(cells),
            .provenance = provenance,
            .description = description_,
            .settings = settings_,
            .focus = viewport_.focusOf(provenance),
            .mesh = viewport_.mesh(),
            .seconds = std::max(clock_.seconds, 0.0),  // After `setClockBack`, it may be just short of 0.
            .animation = player_.animation(),
            .cue = player_.cue(),
            .eventsAreSpent = provenance.edit != animationsOwnEdit_};
}

scene::SceneContents contentsOf(const scene::Opening& opening, const world::Simulation& simulation) {
    const world::Provenance& provenance = simulation.provenance();
    AnimationPlayer player;
    player.load(opening.animation, opening.settings, opening.cue);
    return {.cells = world::cellsToSave(simulation),
            .provenance = provenance,
            .description = opening.description.value_or(""),
            .settings = opening.settings,
            .focus = provenance.hasBeenMoved() ? provenance.patternBounds
                                               : opening.focus.value_or(provenance.patternBounds),
            .mesh = opening.mesh,
            .seconds = opening.seconds.value_or(0),
            .animation = player.animation(),
            .cue = player.cue(),
            .eventsAreSpent = true};
}

Workload Engine::workload() const {
    return {.edit = simulation_.provenance().edit,
            .kernel = simulation_.kernelInUse(),
            .skipsQuietTiles = settings_.world.skipQuiet,
            .showsEachGeneration = settings_.look.pastGenerationsShown() > 0,
            .generation = simulation_.generation()};
}

// ---- A frame

Status Engine::tick(double seconds, Extent size) {
    viewport_.resize(size);
    secondsStillHeld_ = holdLeft();
    clock_.seconds += seconds;
    Status stepped = reactToCycle();
    const bool isAnimated = player_.playing() && !clock_.worldHeld;
    if (stepped) stepped = isAnimated ? playAnimation(seconds) : runWorld(seconds);
    // A world that cannot be stepped is paused, and still drawn.
    if (!stepped) setPaused(true);
    viewport_.animate(seconds, scheduler_.pacing());
    TRY(device_.check());
    return stepped;
}

Status Engine::warmUp(double seconds, const Viewport::LimitBySecondsLeft& limitAt) {
    viewport_.warmUp(seconds, limitAt);
    return device_.check();
}

Status Engine::reactToCycle() {
    using enum scene::WhenSettled;
    const scene::WhenSettled reaction = settings_.time.whenSettled;
    const bool isWanted = scheduler_.pacing() == Pacing::Live || reaction != CarryOn;
    if (!isWanted || clock_.worldHeld) return {};
    const bool wasKnown = cycle().has_value();
    if (!cycles_.look(simulation_, clock_.seconds, scheduler_.pacing())) return {};
    if (!cycle() || settings_.time.paused) return {};
    // It pauses only once, so that the user can play on.
    if (reaction == Pause && !wasKnown) setPaused(true);
    if (reaction != Reseed) return {};
    settings_.world.seed = settings_.world.seed % limits::generation + 1;
    return reseed();
}

Status Engine::playAnimation(double seconds) {
    if (player_.isAboutToBegin()) beginAnimation();
    const scene::Settings before = settings_;
    // A window must go on answering, however many events are due.
    constexpr int mostEventsInLiveFrame = 16;
    const int mostEvents = scheduler_.pacing() == Pacing::Live ? mostEventsInLiveFrame : limits::keyframesAndEvents;
    for (const AnimationPlayer::Part& part : player_.advance(seconds, mostEvents)) TRY(play(part));
    if (player_.isTouring()) presetOverrides_.record(before, settings_);
    return {};
}

void Engine::beginAnimation() {
    std::optional<AnimationPlayer::Start> start;
    if (!player_.animation().events.empty()) {
        if (auto world = simulation_.snapshot(settings_.time.historyBytes()))
            start = {.world = *std::move(world), .focus = viewport_.subject().pattern};
    }
    player_.begin(madeDefinite(settings_), std::move(start));
    animationsOwnEdit_ = simulation_.provenance().edit;
}

Status Engine::play(const AnimationPlayer::Part& part) {
    player_.applyKeyframes(settings_, part.keyframesAfter, part.keyframesUpTo);
    TRY(runWorld(part.seconds));
    if (part.event == nullptr) return {};
    if (!device_.mayGoOn()) return interruption();
    const bool wasOwn = simulation_.provenance().edit == animationsOwnEdit_;
    const Status done = perform(*part.event);
    if (wasOwn) animationsOwnEdit_ = simulation_.provenance().edit;
    if (done) return {};
    return Error{done.error().fault, fmt::format("the event at {} s: {}", part.event->time, done.error().message)};
}

Status Engine::perform(const scene::Event& event) {
    if (event.fade > 0) {
        std::optional<world::Simulation> outgoing;
        if (event.changesWorld()) {
            TRY_ASSIGN(outgoing, simulation_.fork());
        }
        viewport_.beginDissolve(event.fade, std::move(outgoing));
    }
    if (!event.preset.empty()) {
        TRY_ASSIGN(const scene::Preset* preset, scene::findPreset(event.preset));
        // An event takes a preset's settings, and neither its world nor its animation. A speed that an
        // earlier preset has set is kept, so that the scene plays the same from whichever second it starts.
        const scene::Scene settingsAlone{.values = preset->values};
        const scene::Current now{.settings = settings_, .world = current().world};
        TRY_ASSIGN(const scene::Opening opening, scene::resolve(now, &settingsAlone, {}));
        settings_ = opening.settings;
    }
    if (event.clear) TRY(fillRegion(simulation_.outline(), 0));
    if (!event.rule.empty()) TRY(setRule(event.rule, {.known = event.ruleFile}));
    if (event.reseed) {
        settings_.world.seed = *event.reseed;
        TRY(reseed());
    }
    const Point place = viewport_.subject().centre() + event.at;
    if (!event.stamp.empty()) {
        TRY_ASSIGN(const Pattern pattern, scene::patternOfStamp(event.stamp));
        TRY_ASSIGN(CellGrid stamp, stampOf(*pattern.cells));
        for (int turn = 0; turn < event.turns; ++turn) stamp = turnedClockwise(stamp);
        TRY(placeStamp(stamp, place));
    }
    if (event.text.empty()) return {};
    TRY_ASSIGN(const Pattern words, patternOfWords(event.text));
    TRY_ASSIGN(const CellGrid title, stampOf(*words.cells));
    TRY(world::placeTitle(simulation_, title, place));
    viewport_.focusOn(world::heldAt(title, place));
    return {};
}

Status Engine::runWorld(double seconds) {
    if (Status switched = simulation_.useKernel(settings_.world.kernelChoice()); !switched) {
        settings_.world.kernel = simulation_.kernelChoice().kind;
        return switched;
    }
    const double held = std::min(seconds, secondsStillHeld_);
    secondsStillHeld_ -= held;
    seconds -= held;
    if (settings_.time.paused || clock_.worldHeld) return {};
    scene::TimeSettings time = settings_.time;
    time.speed = std::min(time.speed, scene::fastestSpeedIn(simulation_.spec()));
    StepScheduler::Batch batch = scheduler_.next(seconds, time, workload(), simulation_.stride());
    if (batch.generations == 0) return {};
    if (const std::int64_t left = limits::generation - simulation_.generation(); left > 0)
        batch.generations = std::min(batch.generations, left);
    // Compiling happens here, so that it is not taken for the cost of stepping.
    TRY(prepare(batch.generations));
    // A batch that the budget has cut short is too fast to watch, however few its generations.
    const std::int64_t before = simulation_.generation();
    Status stepped = scheduler_.timed(batch, [&] {
        return batch.cutShort ? fastForward(batch.generations) : step(batch.generations, batch.deadline);
    });
    scheduler_.noteStepped(simulation_.generation() - before);
    return stepped;
}

// ---- Stepping

Status Engine::step(std::int64_t generations, const Deadline& deadline) {
    constexpr std::int64_t mostShownOneByOne = 4;  // At 60 frames a second, more would be a blur anyway.
    return generations > mostShownOneByOne ? fastForward(generations, deadline)
                                           : stepOneByOne(generations, deadline);
}

Status Engine::fastForward(std::int64_t generations, const Deadline& deadline) {
    const std::int64_t stored = std::min<std::int64_t>(generations, settings_.look.pastGenerationsShown());
    TRY(stepUnseen(generations - stored, deadline));
    return stepOneByOne(stored, deadline);
}

Status Engine::stepOneByOne(std::int64_t generations, const Deadline& deadline) {
    // The space-time volume must not miss the generation that the steps start from.
    if (settings_.look.pastGenerationsShown() > 0) viewport_.observeGeneration();
    for (std::int64_t i = 0; i < generations && (i == 0 || !deadline.hasPassed()); ++i) {
        TRY(simulation_.advance(1, deadline));
        viewport_.observeGeneration();
    }
    return {};
}

// ---- Opening

scene::Current Engine::current() const {
    using World = scene::Current::World;
    return {.settings = settings_,
            .overrides = presetOverrides_,
            .world = simulation_.provenance().isRandom ? World::Random : World::UsersWork,
            .title = isTitle() ? std::optional(simulation_.provenance().patternBounds) : std::nullopt};
}

bool Engine::isTitle() const {
    const world::Provenance& provenance = simulation_.provenance();
    return provenance.stencil && provenance.stencil->region(0) == provenance.patternBounds;
}

Result<std::unique_ptr<Engine>> Engine::forkForRecording() const {
    TRY_ASSIGN(world::Simulation world, simulation_.fork());
    const bool isPlaying = player_.playing().has_value();
    scene::Opening opening{.settings = settings_,
                           .mesh = viewport_.mesh(),
                           .focus = viewport_.focusOf(simulation_.provenance()),
                           .description = description_,
                           .animationChange = scene::AnimationChange::Replace,
                           .animation = isPlaying ? player_.animation() : scene::Animation{},
                           .cue = player_.isAboutToBegin() ? std::nullopt : player_.playing(),
                           .seconds = clock_.seconds};
    opening.settings.time.paused = false;
    return std::make_unique<Engine>(device_, std::move(world), opening, Pacing::Recorded);
}

Status Engine::open(const scene::Opening& opening) {
    if (opening.world) {
        TRY_ASSIGN(simulation_, world::Simulation::create(simulation_.host(), *opening.world,
                                                          opening.settings.world.kernelChoice()));
    }
    takeAllButWorld(opening);
    return {};
}

void Engine::takeAllButWorld(const scene::Opening& opening) {
    viewport_.endDissolve();
    settings_ = opening.settings;
    presetOverrides_ = opening.overrides;
    if (opening.description) description_ = *opening.description;
    if (opening.mesh) viewport_.setMesh(opening.mesh);
    if (opening.focus) viewport_.focusOn(*opening.focus);
    if (opening.seconds) {
        clock_.seconds = *opening.seconds;
        cycles_.lookSoon();
    }
    switch (opening.animationChange) {
        case scene::AnimationChange::None: break;
        case scene::AnimationChange::Stop: player_.endTour(); break;
        case scene::AnimationChange::Replace: player_.load(opening.animation, settings_, opening.cue); break;
        case scene::AnimationChange::StartTour: player_.startTour(opening.animation, settings_); break;
    }
    // With no keyframes yet, the first that the user adds will be compared with this look.
    if (opening.seconds && player_.animation().empty()) clearAnimation();
}

Status Engine::startSoup(const Rule& rule, double density) {
    const WorldRequest request{.rule = RuleSpec{rule},
                               .size = simulation_.provenance().nominalGrid.extent(),
                               .edges = simulation_.spec().edges};
    TRY_ASSIGN(const auto recipe, world::Recipe::of(request, {.seed = settings_.world.seed, .density = density}));
    TRY_ASSIGN(simulation_, world::Simulation::create(simulation_.host(), recipe, settings_.world.kernelChoice()));
    settings_.world.density = density;
    presetOverrides_.revertForPattern(settings_);
    return {};
}

// ---- Editing

Status Engine::setRule(std::string_view text, const RuleContext& context) {
    TRY_ASSIGN(const RuleSpec parsed, parseRule(text, context));
    if (parsed.grid)
        return simulation_.reshape(parsed.rule, parsed.grid->sizeOr(usualGridSide), parsed.grid->edges);
    return simulation_.reshape(parsed.rule, std::nullopt, simulation_.spec().edges);
}

Status Engine::setSize(std::string_view text) {
    TRY_ASSIGN(const Extent size, parseExtent(text, limits::gridSide, "size"));
    return simulation_.reshape(simulation_.spec().rule, size, simulation_.spec().edges);
}

Status Engine::setEdges(Edges edges) {
    return simulation_.reshape(simulation_.spec().rule, std::nullopt, edges);
}

Status Engine::drawLine(Point from, Point to, int diameter, int state) {
    return world::drawLine(simulation_, from, to, diameter, state);
}

Status Engine::placeStamp(const CellGrid& stamp, Point middle) {
    return world::placeStamp(simulation_, stamp, middle);
}

Status Engine::replaceCells(const CellBand& cells) {
    return world::replaceCells(simulation_, cells);
}

Result<CellBand> Engine::moveCells(const CellBand& leftBehind, const CellBand& moved) {
    return world::moveCells(simulation_, leftBehind, moved);
}

Status Engine::fillRegion(const Box& region, double density, std::uint64_t seed) {
    return world::fillRegion(simulation_, region, density, seed);
}

Status Engine::restore(const world::Snapshot& snapshot) {
    viewport_.endDissolve();
    return simulation_.restore(snapshot);
}

// ---- The animation

Status Engine::restartAnimation() {
    if (const AnimationPlayer::Start* start = player_.start()) {
        TRY(restore(start->world));
        viewport_.focusOn(start->focus);
        settings_.look = player_.openingSettings().look;
        settings_.time.speed = player_.openingSettings().time.speed;
    }
    player_.rewind();
    if (settings_.time.hold > 0) clock_.seconds = 0;
    return {};
}

// A flat span of 0 means "fit". Keyframes cannot interpolate from that, so they get the span that it stands for.
// Likewise they get a theme's colours in place of its name.
scene::Settings Engine::madeDefinite(scene::Settings settings) const {
    const render::FrameInputs inputs = viewport_.frameInputs();
    const double span = render::flatRegion(settings.look.flat, inputs.subject, inputs.size).size.y;
    settings.look.flat.span = std::min(span, render::widestSpan);
    settings.look.cells.makeThemeCustom();
    return settings;
}

void Engine::addKeyframe(double time, scene::Ease ease) {
    scene::Animation& animation = player_.usersOwn();
    animation.addKeyframe(time, ease, madeDefinite(settings_), madeDefinite(player_.openingSettings()));
}

void Engine::showKeyframesAt(double time) {
    player_.stop();
    player_.applyKeyframes(settings_, scene::Animation::beforeStart, time);
}

}  // namespace ember::engine
