#include "engine/film/loop.h"

#include <algorithm>
#include <cmath>

#include "engine/film/crop.h"
#include "world/view_cycles.h"

namespace ember::engine {
namespace {

// The speed nearest to `wanted` at which a loop holds a whole number of periods. 0 if even one is too fast.
double speedForWholePeriods(double wanted, double fastest, std::int64_t period, double loopSeconds) {
    const double onePeriod = static_cast<double>(period) / loopSeconds;
    // The speed must stay within its setting's range, which starts at 1.
    const double fewestPeriods = std::ceil(1 / onePeriod);
    const double mostPeriods = std::floor(fastest / onePeriod);
    return std::min(std::max(std::round(wanted / onePeriod), fewestPeriods), mostPeriods) * onePeriod;
}

// How long it takes until the trails, and a view that follows the cells, repeat as the cells do.
double secondsToSettle(const scene::Settings& settings) {
    constexpr double flameSeconds = 2;
    constexpr double followingGenerations = 160;  // Ten times the memory of the view's filter.
    constexpr float trailHalfLives = 8;           // They leave less than one step of an 8-bit colour.
    const render::LookSettings& look = settings.look;
    const double generations = look.follow ? followingGenerations : trailHalfLives * look.cells.trailGenerations;
    return std::max(flameSeconds, generations / settings.time.speed);
}

glm::dvec2 velocityOf(const world::Cycle& cycle) {
    return glm::dvec2(cycle.displacement.x, cycle.displacement.y) / static_cast<double>(cycle.period);
}

// Shows a world that has been stepped into its cycle.
Status frameCycle(const world::Cycle& cycle, Engine& engine, RenderPlan& plan) {
    const bool moves = cycle.displacement != Point{};
    if (!wantsCrop(engine, plan)) {
        engine.settings().look.follow |= moves;
        return {};
    }
    TRY_ASSIGN(const Box cells, cropRound(engine.simulation(), cycle.period, velocityOf(cycle)));
    cropTo(cells, engine, plan);
    engine.settings().look.follow = false;
    engine.viewport().startGliding({}, velocityOf(cycle));
    return {};
}

// Lengthens a box on the side that is behind it, so that a puffer's exhaust shows.
Box withWake(const Box& cells, Point displacement) {
    const std::int64_t length = std::max(cells.width, cells.height);
    const auto back = [length](std::int64_t way) { return way == 0 ? 0 : (way > 0 ? -length : length); };
    return cells.united(cells.moved({back(displacement.x), back(displacement.y)}));
}

// Steps to where the view repeats, if it ever does.
Result<std::optional<world::Cycle>> stepToCycleInView(Engine& engine, RenderPlan& plan) {
    // A gun's first gliders leave it in this time, so the crop shows which way they go.
    constexpr std::int64_t generationsInCrop = 48;
    const double speed = std::min(engine.settings().time.speed, scene::fastestSpeedOfGrid);
    // The lead-in takes whole loops, and the speed may be doubled to fit them.
    const auto lasting =
        static_cast<std::int64_t>(2 * speed * (2 * plan.seconds() + secondsToSettle(engine.settings())));
    const auto search = [&] {
        return world::findCycleInView(engine.simulation(),
                                      {engine.viewport().cellsShown(), generationsSearchedForLoop, lasting});
    };
    engine.settings().look.follow = false;
    const bool crops = wantsCrop(engine, plan);
    const RenderPlan uncropped = plan;
    Box cells;
    if (crops) {
        TRY_ASSIGN(cells, cropRound(engine.simulation(), generationsInCrop));
        cropTo(cells, engine, plan);
    }
    TRY_ASSIGN(std::optional<world::ViewCycle> found, search());
    if (crops && found && found->cycle.displacement != Point{}) {
        TRY_ASSIGN(cells, cropRound(engine.simulation(), generationsInCrop, velocityOf(found->cycle)));
        plan = uncropped;
        cropTo(withWake(cells, found->cycle.displacement), engine, plan);
        TRY_ASSIGN(found, search());
    }
    if (!found) return {std::nullopt};
    TRY(engine.stepUnseen(found->generation - engine.simulation().generation()));
    engine.viewport().startGliding(found->shift, velocityOf(found->cycle));
    return {found->cycle};
}

Result<world::Cycle> stepToLoop(Engine& engine, RenderPlan& plan) {
    TRY_ASSIGN(const world::CycleResult whole, world::findCycle(engine.simulation(), generationsSearchedForLoop));
    TRY(whole.stopped);
    if (whole.cycle) {
        TRY(engine.stepUnseen(whole.reached.generation() - engine.simulation().generation()));
        TRY(frameCycle(*whole.cycle, engine, plan));
        return *whole.cycle;
    }
    TRY_ASSIGN(const std::optional<world::Cycle> inView, stepToCycleInView(engine, plan));
    if (inView) return *inView;
    return badInput(
        "a loop needs a view that repeats, and this one has not within {} generations; frame a part that does, "
        "with flat.span, flat.x and flat.y",
        generationsSearchedForLoop);
}

}  // namespace

Result<LoopLeadIn> fitLoop(Engine& engine, RenderPlan& plan) {
    constexpr double fadeSeconds = 0.5;
    constexpr std::int64_t mostKeptPixels = std::int64_t{128} << 20;  // 512 MiB of frames to fade into.
    constexpr double mostFramesOfClip = 1024;

    if (!engine.player().animation().empty())
        return badInput("a loop cannot join the ends of a scene with keyframes or events");
    if (engine.simulation().generationsHeld() > 0) return badInput("a title burns only once, and so cannot loop");
    scene::Settings& settings = engine.settings();
    render::LookSettings& look = settings.look;
    settings.time.hold = 0;
    settings.time.whenSettled = scene::WhenSettled::CarryOn;
    look.mapping.scrollU = 0;
    look.mapping.scrollV = 0;
    TRY_ASSIGN(const world::Cycle cycle, stepToLoop(engine, plan));

    const bool isPlain = look.view == render::ViewKind::Plain;
    if (isPlain && plan.lengthIsOpen) {
        const double onePeriod = static_cast<double>(cycle.period) / settings.time.speed * plan.fps;
        plan.frames = static_cast<int>(std::clamp(std::round(onePeriod), 1.0, mostFramesOfClip));
    }
    const double seconds = plan.seconds();
    settings.time.speed = speedForWholePeriods(
        settings.time.speed, scene::fastestSpeedIn(engine.simulation().spec()), cycle.period, seconds);
    if (settings.time.speed == 0) return badInput("a period of {} generations needs more frames", cycle.period);
    const double wholeTurns = std::trunc(look.camera.spin * seconds / 360);
    look.camera.spin = static_cast<float>(wholeTurns * 360 / seconds);

    if (isPlain && !look.follow) return LoopLeadIn{};
    const auto faded = std::min<std::int64_t>(
        {plan.frames / 2, std::llround(fadeSeconds * plan.fps), mostKeptPixels / plan.size.area()});
    return LoopLeadIn{.unseen = static_cast<int>(std::ceil(secondsToSettle(settings) / seconds)) * plan.frames,
                      .faded = isPlain ? 0 : static_cast<int>(faded)};
}

}  // namespace ember::engine
