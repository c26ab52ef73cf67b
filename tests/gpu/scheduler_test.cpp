#include <deque>

#include "engine/step_scheduler.h"
#include "support.h"

namespace ember {
namespace {

// A GPU on which a batch takes a fixed time plus a time per generation, and whose timings come three frames late.
class FakeStepTimer : public engine::StepTimer {
public:
    double secondsPerGeneration = 0;
    double lastBatchSeconds = 0;

    void begin() override {}
    void end(std::int64_t generations) override {
        lastBatchSeconds = 0.002 + secondsPerGeneration * static_cast<double>(generations);
        pending_.push_back({static_cast<double>(generations), lastBatchSeconds});
    }
    std::optional<Timing> poll() override {
        if (pending_.size() < 3) return std::nullopt;
        const Timing oldest = pending_.front();
        pending_.pop_front();
        return oldest;
    }
    void discardPending() override { pending_.clear(); }

private:
    std::deque<Timing> pending_;
};

class Scheduler : public testing::Test {
protected:
    engine::StepScheduler::Batch frame(double seconds = 1.0 / 60, int stride = 1) {
        const auto batch = scheduler.next(seconds, time, workload, stride);
        must(scheduler.timed(batch, [] { return Status(); }));
        return batch;
    }
    engine::StepScheduler::Batch settle(double seconds = 1.0 / 60, int stride = 1) {
        for (int i = 0; i < 80; ++i) frame(seconds, stride);
        return frame(seconds, stride);
    }

    FakeStepTimer timer;
    engine::StepScheduler scheduler{timer, engine::Pacing::Live};
    scene::TimeSettings time{.speed = 15, .budgetMilliseconds = 12};
    engine::Workload workload{.edit = world::EditId{1}, .skipsQuietTiles = true, .generation = 1000};
};

TEST_F(Scheduler, ACheapWorldKeepsItsSpeedAtAnyFrameRate) {
    for (const int fps : {7, 60, 144}) {
        settle(1);
        std::int64_t stepped = 0;
        for (int i = 0; i < 2 * fps; ++i) stepped += frame(1.0 / fps).generations;
        EXPECT_EQ(stepped, 30) << fps;
    }
}

TEST_F(Scheduler, UnlimitedSpeedFillsTheBudgetOrAThirdOfASlowFrame) {
    time.unlimited = true;
    for (const double each : {1e-5, 1e-3, 1.0}) {
        timer.secondsPerGeneration = each;
        EXPECT_NEAR(settle().generations, std::max(0.01 / each, 1.0), 1.5) << each;
    }
    timer.secondsPerGeneration = 1e-3;
    EXPECT_NEAR(settle(0.306).generations, 100, 1.5);
    EXPECT_EQ(settle(0.306, 16).generations, 97) << "a multiple of the stride, plus one";
}

TEST_F(Scheduler, OnlyALiveWorldDropsWhatDoesNotFit) {
    time.speed = 6000;
    timer.secondsPerGeneration = 1e-3;
    const auto live = settle();
    EXPECT_TRUE(live.cutShort);
    EXPECT_LE(live.generations, 10);
    scheduler.setPacing(engine::Pacing::Recorded);
    const auto recorded = frame();
    EXPECT_FALSE(recorded.cutShort);
    EXPECT_EQ(recorded.generations, 100);
}

TEST_F(Scheduler, LateTimingsOfACheapWorkloadDoNotStallACostlyOne) {
    time.unlimited = true;
    const std::array<std::function<void()>, 5> changes{
        [this] { workload.edit = world::EditId{2}; }, [this] { workload.skipsQuietTiles = false; },
        [this] { workload.showsEachGeneration = true; }, [this] { workload.generation = 0; },
        [this] { workload.kernel = "packed"; }};
    for (const auto& change : changes) {
        timer.secondsPerGeneration = 1e-6;
        ASSERT_GT(settle().generations, 5000);
        change();
        timer.secondsPerGeneration = 1e-3;
        for (int i = 0; i < 20; ++i) {
            frame();
            ASSERT_LT(timer.lastBatchSeconds, 0.013) << i;
        }
    }
}

}  // namespace
}  // namespace ember
