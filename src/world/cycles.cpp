#include "world/cycles.h"

#include <numeric>

#include "core/limits.h"

namespace ember::world {
namespace {

// Bounds the detector's memory to a few megabytes. It starts afresh after so many samples.
constexpr std::size_t mostFingerprints = 100'000;
// A search goes on for so many single generations past its end, so that a short cycle which began just before the
// end has time to come round.
constexpr std::int64_t generationsPastEnd = 64;

Fingerprint fingerprintOf(const Simulation& simulation) {
    const WorldSpec& spec = simulation.spec();
    const Box box = simulation.bounds();
    const sim::Census census = simulation.census(sim::CensusDetail::Hash, box.corner());
    const Axes free = spec.topology().translationSymmetry();
    return {.population = census.population,
            .width = box.width,
            .height = box.height,
            .hash = census.hash,
            .x = free.across ? 0 : box.x,
            .y = free.down ? 0 : box.y,
            .oddGeneration = spec.rule.strobes() && !box.empty() && spec.generation % 2 != 0};
}

// A number's divisors in rising order. Each is found only when it is asked for, because the first few mostly do.
class Divisors {
public:
    explicit Divisors(std::int64_t number) : number_(number) {}

    // 0 after the last.
    std::int64_t next() {
        for (++small_; small_ <= number_ / small_; ++small_) {
            if (number_ % small_ != 0) continue;
            if (small_ != number_ / small_) large_.push_back(number_ / small_);
            return small_;
        }
        if (large_.empty()) return 0;
        const std::int64_t divisor = large_.back();
        large_.pop_back();
        return divisor;
    }

private:
    std::int64_t number_;
    std::int64_t small_ = 0;
    std::vector<std::int64_t> large_;  // The partners of the small ones so far.
};

// Steps the world until it first looks as it did, if that is after a divisor of `multiple`.
Result<std::optional<Cycle>> stepToFirstRepeat(Simulation& simulation, std::int64_t multiple) {
    const Fingerprint first = fingerprintOf(simulation);
    const Point firstCorner = simulation.bounds().corner();
    const std::int64_t firstGeneration = simulation.generation();
    Divisors divisors(multiple);
    while (const std::int64_t period = divisors.next()) {
        const std::int64_t stepped = simulation.generation() - firstGeneration;
        TRY(simulation.advance(period - stepped));
        if (fingerprintOf(simulation) == first)
            return {Cycle{.period = period, .displacement = simulation.bounds().corner() - firstCorner}};
    }
    return {std::nullopt};
}

// The exact cycle of a world that was the same `multiple` generations ago.
Result<std::optional<Cycle>> measureCycle(const Simulation& simulation, std::int64_t multiple) {
    // Measuring takes up to two and a half periods, and no world can be stepped past the last generation.
    if (multiple > (limits::generation - simulation.generation()) / 3) return {std::nullopt};
    TRY_ASSIGN(Simulation copy, simulation.fork());
    TRY_ASSIGN(const auto cycle, stepToFirstRepeat(copy, multiple));
    const Topology topology = copy.spec().topology();
    if (!cycle || !topology.hasJoinedEdges() || topology.isTwisted()) return cycle;
    // A spaceship that straddles the seam does not look like itself. Half a cycle on, it is clear of the seam.
    TRY(copy.advance(cycle->period / 2));
    TRY_ASSIGN(const auto again, stepToFirstRepeat(copy, cycle->period));
    Cycle best = again.value_or(*cycle);
    // A torus or a tube is centred on the origin, so this gives the shortest way round.
    best.displacement = topology.canonical(best.displacement).value_or(Point{});
    return {best};
}

Result<bool> repeatsAfter(const Simulation& simulation, std::int64_t period) {
    if (simulation.generationsHeld() > 0) return false;
    if (simulation.bounds().empty() && !simulation.spec().rule.fillsEmptySpace()) return true;
    TRY_ASSIGN(Simulation later, simulation.fork());
    TRY(later.advance(period));
    return fingerprintOf(later) == fingerprintOf(simulation);
}

// Returns a fork at the cycle's first generation. It bisects between the world and `inCycle`, a later generation
// that is known to be in the cycle.
Result<Simulation> forkAtOnset(const Simulation& simulation, std::int64_t inCycle, std::int64_t period) {
    TRY_ASSIGN(Simulation before, simulation.fork());
    TRY_ASSIGN(const bool repeatsFromTheStart, repeatsAfter(before, period));
    if (repeatsFromTheStart) return before;
    while (inCycle - before.generation() > 1) {
        TRY_ASSIGN(Simulation middle, before.fork());
        TRY(middle.advance((inCycle - before.generation()) / 2));
        TRY_ASSIGN(const bool repeats, repeatsAfter(middle, period));
        if (repeats) {
            inCycle = middle.generation();
        } else {
            before = std::move(middle);
        }
    }
    TRY(before.advance(1));
    return before;
}

// Steps and samples until a cycle is found or `end` is reached. Each stride is one longer than the last: long
// strides keep the kernel at full speed, and some two of the samples soon lie a whole number of periods apart.
Status sampleUpTo(Simulation& simulation, std::int64_t end, CycleDetector& detector) {
    TRY(detector.sample(simulation));
    for (std::int64_t stride = 1; simulation.generation() < end && !detector.cycleOf(simulation); ++stride) {
        const std::int64_t left = end - simulation.generation();
        // The search has come about this far, and may well go as far again.
        TRY(simulation.prepare(std::min(left, stride * stride)));
        TRY(simulation.advance(std::min(stride, left)));
        TRY(detector.sample(simulation));
    }
    return {};
}

// Steps a fork of `atEnd` a little further, sampling each generation. Returns that fork.
Result<Simulation> samplePastEnd(const Simulation& atEnd, CycleDetector& detector) {
    TRY_ASSIGN(Simulation pastEnd, atEnd.fork());
    const std::int64_t generations = std::min(generationsPastEnd, limits::generation - atEnd.generation());
    for (std::int64_t i = 0; i < generations && !detector.cycleOf(pastEnd); ++i) {
        const Status stepped = pastEnd.advance(1);
        // Nobody asked for these generations, so it is no error if they do not fit.
        if (!stepped && stepped.error().fault == Fault::NoRoom) break;
        TRY(stepped);
        TRY(detector.sample(pastEnd));
    }
    return pastEnd;
}

// Steps `ahead`, which starts as a fork of `start`. Returns the cycle and its onset, if that comes by `end`.
Result<std::optional<CycleResult>> search(const Simulation& start, Simulation& ahead, std::int64_t end) {
    CycleDetector detector;
    TRY(sampleUpTo(ahead, end, detector));
    std::optional<Cycle> cycle = detector.cycleOf(ahead);
    std::int64_t inCycle = ahead.generation();
    if (!cycle) {
        TRY_ASSIGN(const Simulation pastEnd, samplePastEnd(ahead, detector));
        cycle = detector.cycleOf(pastEnd);
        inCycle = pastEnd.generation();
    }
    if (!cycle) return {std::nullopt};
    TRY_ASSIGN(Simulation onset, forkAtOnset(start, inCycle, cycle->period));
    if (onset.generation() > end) return {std::nullopt};
    return {CycleResult{.cycle = cycle, .reached = std::move(onset)}};
}

std::string_view directionOf(Point displacement) {
    if (displacement.x == 0 || displacement.y == 0) return "orthogonal";
    return std::abs(displacement.x) == std::abs(displacement.y) ? "diagonal" : "oblique";
}

}  // namespace

std::string Cycle::text() const {
    if (dead) return "died out";
    if (displacement == Point{}) return period == 1 ? "frozen" : fmt::format("period {}", period);
    return fmt::format("period {}, {} by ({}, {})", period, directionOf(displacement), displacement.x,
                       displacement.y);
}

std::string Cycle::speed() const {
    if (displacement == Point{}) return "";
    const std::int64_t divisor = std::gcd(std::gcd(displacement.x, displacement.y), period);
    const std::int64_t longer = std::max(std::abs(displacement.x), std::abs(displacement.y)) / divisor;
    const std::int64_t shorter = std::min(std::abs(displacement.x), std::abs(displacement.y)) / divisor;
    std::string cells = longer == 1 ? "" : std::to_string(longer);
    if (shorter != 0 && shorter != longer) cells = fmt::format("({},{})", longer, shorter);
    const std::string generations = period == divisor ? "" : fmt::format("/{}", period / divisor);
    return fmt::format("{}c{} {}", cells, generations, directionOf(displacement));
}

bool CycleDetector::followsLastSample(const Simulation& simulation) const {
    return simulation.provenance().edit == sampledEdit_ && simulation.generation() >= sampledGeneration_;
}

std::optional<Cycle> CycleDetector::cycleOf(const Simulation& simulation) const {
    return followsLastSample(simulation) ? cycle_ : std::nullopt;
}

Status CycleDetector::sample(const Simulation& simulation) {
    // Cells that a stencil holds only seem to repeat.
    if (simulation.generationsHeld() > 0) return {};
    const std::int64_t generation = simulation.generation();
    const bool follows = followsLastSample(simulation);
    if (follows && (cycle_ || generation == sampledGeneration_)) return {};
    if (!follows || generationSeen_.size() > mostFingerprints) generationSeen_.clear();
    cycle_.reset();
    sampledEdit_ = simulation.provenance().edit;
    sampledGeneration_ = generation;

    const Fingerprint fingerprint = fingerprintOf(simulation);
    if (fingerprint.population == 0 && !simulation.spec().rule.fillsEmptySpace()) {
        cycle_ = Cycle{.dead = true};
        return {};
    }
    std::int64_t& lastSeen = generationSeen_.try_emplace(fingerprint, generation).first->second;
    const std::int64_t sinceLastSeen = generation - lastSeen;
    lastSeen = generation;
    if (sinceLastSeen == 0) return {};
    TRY_ASSIGN(cycle_, measureCycle(simulation, sinceLastSeen));
    return {};
}

Result<CycleResult> findCycle(const Simulation& simulation, std::int64_t most) {
    const std::int64_t end = simulation.generation() + std::min(most, limits::generation - simulation.generation());
    TRY_ASSIGN(Simulation ahead, simulation.fork());
    Result<std::optional<CycleResult>> found = search(simulation, ahead, end);
    if (found) return std::move(*found).value_or(CycleResult{.reached = std::move(ahead)});
    if (!found.error().leavesWorldExact()) return found.error();
    return CycleResult{.reached = std::move(ahead), .stopped = found.error()};
}

Result<std::optional<Cycle>> stepToCycle(Simulation& simulation, std::int64_t most) {
    TRY_ASSIGN(CycleResult found, findCycle(simulation, most));
    // A fork that was not stepped lacks the generation before, which shows the births.
    if (found.reached.generation() != simulation.generation()) simulation = std::move(found.reached);
    TRY(found.stopped);
    return found.cycle;
}

}  // namespace ember::world
