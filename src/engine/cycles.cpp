#include "engine/cycles.h"

#include <set>

#include "core/limits.h"

namespace ember::engine {
namespace {

struct Sighting {
    CycleWatch::Shape shape;
    Point corner;
};

Sighting sightingOf(const Simulation& simulation) {
    const WorldSpec& spec = simulation.spec();
    const Box box = simulation.census(sim::CensusDetail::Basic).bounds;
    const sim::Census census = simulation.census(sim::CensusDetail::Hash, box.corner());
    // Between walls, the same shape elsewhere has another future. So has a strobing one a generation later.
    const Point place = spec.edges == Edges::Dead ? box.corner() : Point{};
    const std::int64_t parity = spec.rule.strobes() && !box.empty() ? spec.generation % 2 : 0;
    return {{census.population, box.width, box.height, static_cast<std::int64_t>(census.hash), place.x, place.y,
             parity},
            box.corner()};
}

std::set<std::int64_t> divisorsOf(std::int64_t number) {
    std::set<std::int64_t> divisors;
    for (std::int64_t small = 1; small <= number / small; ++small) {
        if (number % small == 0) divisors.insert({small, number / small});
    }
    return divisors;
}

// Steps the world until it first looks as it did, if that is after a divisor of `multiple`.
Result<std::optional<Cycle>> firstReturn(Simulation& simulation, std::int64_t multiple) {
    const Sighting start = sightingOf(simulation);
    std::int64_t stepped = 0;
    for (const std::int64_t period : divisorsOf(multiple)) {
        TRY(simulation.advance(period - std::exchange(stepped, period)));
        if (const Sighting now = sightingOf(simulation); now.shape == start.shape)
            return {Cycle{period, now.corner - start.corner, now.shape[0] == 0}};
    }
    return {std::nullopt};
}

Result<std::optional<Cycle>> measureCycle(const Simulation& simulation, std::int64_t multiple) {
    TRY_ASSIGN(Simulation copy, simulation.fork());
    TRY_ASSIGN(const auto cycle, firstReturn(copy, multiple));
    if (!cycle || copy.spec().edges != Edges::Wrap) return cycle;
    // A spaceship that straddles the seam does not look like itself. Half a cycle on, it is clear of it.
    TRY(copy.advance(cycle->period / 2));
    TRY_ASSIGN(const auto again, firstReturn(copy, cycle->period));
    Cycle best = again.value_or(*cycle);
    const Box& grid = copy.spec().grid;
    best.displacement = grid.corner() + Point{floorMod(best.displacement.x - grid.x, grid.width),
                                              floorMod(best.displacement.y - grid.y, grid.height)};
    return {best};
}

Result<bool> repeatsAfter(const Simulation& simulation, std::int64_t period) {
    TRY_ASSIGN(Simulation later, simulation.fork());
    TRY(later.advance(period));
    return sightingOf(later).shape == sightingOf(simulation).shape;
}

// Bisects between a world and a later generation that is known to be in the cycle.
Result<std::int64_t> onsetOf(Simulation early, std::int64_t inCycle, std::int64_t period) {
    TRY_ASSIGN(const bool fromTheStart, repeatsAfter(early, period));
    if (fromTheStart) return early.spec().generation;
    while (inCycle - early.spec().generation > 1) {
        TRY_ASSIGN(Simulation middle, early.fork());
        TRY(middle.advance((inCycle - early.spec().generation) / 2));
        TRY_ASSIGN(const bool repeats, repeatsAfter(middle, period));
        if (repeats) {
            inCycle = middle.spec().generation;
        } else {
            early = std::move(middle);
        }
    }
    return inCycle;
}

}  // namespace

std::string Cycle::text() const {
    if (dead) return "died out";
    if (displacement == Point{}) return period == 1 ? "frozen" : fmt::format("period {}", period);
    const std::int64_t x = std::abs(displacement.x);
    const std::int64_t y = std::abs(displacement.y);
    const char* direction = x == y ? "diagonal" : x == 0 || y == 0 ? "orthogonal" : "oblique";
    return fmt::format("period {}, {} by ({}, {})", period, direction, displacement.x, displacement.y);
}

std::optional<Cycle> CycleWatch::cycleOf(const Simulation& simulation) const {
    const bool stillHolds = simulation.origin().version == version_ && simulation.spec().generation >= latest_;
    return stillHolds ? cycle_ : std::nullopt;
}

Status CycleWatch::sample(const Simulation& simulation) {
    if (cycleOf(simulation)) return {};
    const std::int64_t generation = simulation.spec().generation;
    const bool continues = simulation.origin().version == version_ && generation >= latest_;
    if (continues && generation == latest_) return {};
    if (!continues || seen_.size() > 100'000) seen_.clear();
    cycle_.reset();
    version_ = simulation.origin().version;
    latest_ = generation;

    const Shape shape = sightingOf(simulation).shape;
    const auto [earlier, isNew] = seen_.emplace(shape, generation);
    if (shape[0] == 0) {
        cycle_ = Cycle{.dead = true};
    } else if (!isNew) {
        TRY_ASSIGN(cycle_, measureCycle(simulation, generation - std::exchange(earlier->second, generation)));
    }
    return {};
}

Result<Fate> fateOf(const Simulation& simulation, std::int64_t most) {
    const std::int64_t start = simulation.spec().generation;
    most = std::min(most, limits::generation - start);
    TRY_ASSIGN(Simulation scout, simulation.fork());
    CycleWatch watch;
    TRY(watch.sample(scout));
    const auto look = [&](std::int64_t generations) -> Status {
        TRY(scout.advance(generations));
        return watch.sample(scout);
    };
    // Ever longer strides keep the kernel at full speed, and some two of the samples soon lie whole periods apart.
    for (std::int64_t stride = 1, left = most; left > 0 && !watch.cycleOf(scout); left -= stride++) {
        TRY(scout.prepare(std::min(left, stride * stride)));
        TRY(look(std::min(stride, left)));
    }
    // A short cycle that began just before the end has yet to come round.
    for (int extra = 0; extra < 64 && !watch.cycleOf(scout); ++extra) TRY(look(1));

    const std::optional<Cycle> cycle = watch.cycleOf(scout);
    if (!cycle) return Fate{.generations = most};
    TRY_ASSIGN(Simulation early, simulation.fork());
    TRY_ASSIGN(const std::int64_t onset, onsetOf(std::move(early), scout.spec().generation, cycle->period));
    return onset - start <= most ? Fate{cycle, onset - start} : Fate{.generations = most};
}

}  // namespace ember::engine
