#include "engine/step_scheduler.h"

#include <algorithm>
#include <bit>

#include "core/limits.h"

namespace ember::engine {

StepScheduler::Batch StepScheduler::next(double seconds, const scene::TimeSettings& settings,
                                         const Workload& workload, int stride) {
    const std::int64_t due = generationsDue_.add(settings.speed * seconds);
    if (pacing_ == Pacing::Recorded) return {.generations = due};

    // A late answer about a small world would let a large one take thousands of generations in one frame.
    if (governor_.adaptTo(workload)) timer_.discardPending();
    // Where drawing is slow anyway, stepping gets a share of the frame rather than a fixed time.
    constexpr double shareOfFrame = 1.0 / 3;
    const double budget = std::max(settings.budgetMilliseconds / 1000, shareOfFrame * seconds);
    while (const auto timing = timer_.poll()) governor_.observe(timing->generations, timing->seconds, budget);

    if (workload.kernel == nameOf(world::KernelKind::HashLife)) {
        // With no limit, a simple pattern would reach the end of time at once. Its age about triples each second.
        constexpr double slowestUnlimited = 1e6;
        const double unlimited = seconds * std::max(static_cast<double>(workload.generation), slowestUnlimited);
        return nextJump(settings.unlimited ? std::max(due, Accumulator().add(unlimited)) : due, budget);
    }
    const std::int64_t wanted = settings.unlimited && seconds > 0 ? limits::generation : due;
    const std::int64_t generations = governor_.allowed(wanted, stride);
    return {.generations = generations, .cutShort = generations < wanted};
}

// HashLife gains most by jumps of a length that it has taken before. So each is a power of two, and the rest of
// what is due waits for a later frame.
StepScheduler::Batch StepScheduler::nextJump(std::int64_t due, double budget) {
    // A world that cannot keep up falls no further behind than this.
    const std::int64_t mostOwed = std::max<std::int64_t>(due, 1);
    owed_ = std::min(owed_, std::min(mostOwed, limits::generation - due)) + due;
    const auto generations = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(owed_)));
    return {.generations = generations, .deadline = Deadline(budget)};
}

Status StepScheduler::timed(const Batch& batch, const std::function<Status()>& step) {
    if (pacing_ == Pacing::Recorded || batch.deadline.isSet()) return step();
    timer_.begin();
    Status stepped = step();
    timer_.end(batch.generations);
    return stepped;
}

}  // namespace ember::engine
