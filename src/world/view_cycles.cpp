#include "world/view_cycles.h"

#include <algorithm>

#include "world/edits.h"

namespace ember::world {
namespace {

constexpr std::int64_t longestViewPeriod = 1024;
constexpr std::int64_t periodOfGlider = 4;

// A view that moves with one side of the cells' bounds along each axis: the low one (-1), none (0) or the high one.
struct TrackingView {
    Box first;
    Box firstBounds;
    Point sides;

    Box in(const Simulation& world) const {
        if (sides == Point{}) return first;
        const Box now = world.bounds();
        const Point low = now.corner() - firstBounds.corner();
        const Point high{now.right() - firstBounds.right(), now.bottom() - firstBounds.bottom()};
        const auto along = [](std::int64_t side, std::int64_t ofLow, std::int64_t ofHigh) {
            if (side == 0) return std::int64_t{0};
            return side < 0 ? ofLow : ofHigh;
        };
        return first.moved({along(sides.x, low.x, high.x), along(sides.y, low.y, high.y)});
    }
};

struct Candidate {
    TrackingView view;
    CellBand seen;  // In the generation that the search starts from.
    std::optional<Cycle> cycle;
};

std::int64_t populationOf(const Simulation& world) {
    return world.census(sim::CensusDetail::Basic).population;
}

// Whether the view shows the same cells after two and three periods, and after all the time that it must last.
Result<bool> lasts(const Simulation& start, const CellBand& seen, const Cycle& cycle, std::int64_t lasting) {
    TRY_ASSIGN(Simulation later, start.fork());
    for (const std::int64_t periods : {std::int64_t{2}, std::int64_t{3}, 4 + lasting / cycle.period}) {
        TRY(later.advance(start.generation() + periods * cycle.period - later.generation()));
        const Point corner = seen.corner + Point{periods * cycle.displacement.x, periods * cycle.displacement.y};
        TRY_ASSIGN(const CellBand again, cellsIn(later, Box::at(corner, seen.cells.size())));
        if (again.cells != seen.cells) return false;
    }
    // Only a machine that keeps making cells is worth following. Otherwise a stray glider would be.
    return cycle.displacement == Point{} || populationOf(later) > populationOf(start);
}

std::int64_t populationOf(const CellGrid& cells) {
    std::int64_t population = 0;
    visitRunsOf(cells, {}, [&population](Point /*start*/, int length, int /*state*/) { population += length; });
    return population;
}

// Those of the views that differ from one another, and show at least `fewestCells`.
Result<std::vector<Candidate>> candidatesIn(const Simulation& world, const TrackingView& still, bool mayMove,
                                            std::int64_t fewestCells) {
    std::vector<Candidate> candidates;
    for (const std::int64_t y : {0, -1, 1}) {
        for (const std::int64_t x : {0, -1, 1}) {
            if (!mayMove && Point{x, y} != Point{}) continue;
            const TrackingView view{still.first, still.firstBounds, {x, y}};
            TRY_ASSIGN(CellBand seen, cellsIn(world, view.in(world)));
            const auto isSame = [&seen](const Candidate& other) { return other.seen.corner == seen.corner; };
            if (populationOf(seen.cells) >= fewestCells && std::ranges::none_of(candidates, isSame))
                candidates.push_back({view, std::move(seen)});
        }
    }
    return candidates;
}

// Steps a fork generation by generation. Returns the candidate that repeats last, if any does.
Result<std::optional<Candidate>> slowestToRepeat(const Simulation& start, std::vector<Candidate> candidates,
                                                 std::int64_t longestPeriod, std::int64_t lasting) {
    std::optional<Candidate> slowest;
    TRY_ASSIGN(Simulation later, start.fork());
    for (std::int64_t period = 1; period <= longestPeriod && !candidates.empty(); ++period) {
        TRY(later.advance(1));
        for (Candidate& candidate : candidates) {
            TRY_ASSIGN(const CellBand now, cellsIn(later, candidate.view.in(later)));
            if (now.cells != candidate.seen.cells) continue;
            const Cycle cycle{.period = period, .displacement = now.corner - candidate.seen.corner};
            TRY_ASSIGN(const bool isLasting, lasts(start, candidate.seen, cycle, lasting));
            if (!isLasting) continue;
            candidate.cycle = cycle;
            if (!slowest || slowest->cycle->period < period) slowest = candidate;
        }
        std::erase_if(candidates, [](const Candidate& candidate) { return candidate.cycle.has_value(); });
    }
    return slowest;
}

// Samples whole periods from the start until `inCycle`, and finds the first from which the view stays the same.
Result<ViewCycle> onsetOf(const Simulation& start, const TrackingView& view, const Cycle& cycle,
                          std::int64_t inCycle) {
    constexpr std::int64_t mostSamples = 256;
    const std::int64_t stride = cycle.period * (1 + (inCycle - start.generation()) / cycle.period / mostSamples);
    TRY_ASSIGN(Simulation world, start.fork());
    ViewCycle onset{.cycle = cycle};
    for (CellGrid last;;) {
        TRY_ASSIGN(CellBand now, cellsIn(world, view.in(world)));
        if (now.cells != last) onset = {cycle, world.generation(), now.corner - view.first.corner()};
        if (world.generation() >= inCycle) return onset;
        last = std::move(now.cells);
        TRY(world.advance(stride));
    }
}

}  // namespace

Result<std::optional<ViewCycle>> findCycleInView(const Simulation& simulation, const ViewSearch& search) {
    constexpr double mostCellsInView = 1 << 23;
    if (search.view.area() > mostCellsInView || !fitsSomeGrid(search.view)) return {std::nullopt};
    const TrackingView still{.first = search.view, .firstBounds = simulation.bounds()};
    TRY_ASSIGN(const CellBand atStart, cellsIn(simulation, search.view));
    TRY_ASSIGN(Simulation world, simulation.fork());
    std::optional<Candidate> best;
    for (std::int64_t ahead = 64, done = 0; done < search.mostGenerations; ahead *= 4) {
        const std::int64_t before = populationOf(world);
        ahead = std::min(ahead, search.mostGenerations);
        TRY(world.advance(ahead - std::exchange(done, ahead)));
        const bool grows = populationOf(world) > before;
        // A view that has lost most of its cells shows a machine's ash or gliders, and not the machine.
        const std::int64_t fewestCells = 1 + (grows ? populationOf(atStart.cells) / 2 : 0);
        TRY_ASSIGN(auto candidates,
                   candidatesIn(world, still, grows && world.spec().topology().isUnbounded(), fewestCells));
        TRY_ASSIGN(best, slowestToRepeat(world, std::move(candidates), std::min(ahead, longestViewPeriod),
                                         search.lasting));
        // A growing world's machine may come to repeat later than its ash or its gliders do.
        if (best && (best->cycle->period > periodOfGlider || !grows)) break;
    }
    if (!best) return {std::nullopt};
    TRY_ASSIGN(const ViewCycle onset, onsetOf(simulation, best->view, *best->cycle, world.generation()));
    return {onset};
}

}  // namespace ember::world
