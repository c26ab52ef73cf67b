#include "ui/actions.h"

#include <algorithm>
#include <random>

namespace ember::ui {

std::int64_t randomSeed() {
    return std::random_device()() % 1'000'000;
}

void Actions::togglePause() {
    engine_.settings().time.paused ^= true;
}

void Actions::step() {
    engine_.settings().time.paused = true;
    report(engine_.step(1));
}

void Actions::reseed() {
    engine_.settings().world.seed = randomSeed();
    report(engine_.reseed());
}

void Actions::changeSpeed(double factor) {
    const engine::SettingList list = engine_.settings().list();
    const engine::Range range = (*list.find("time.speed"))->range;
    double& speed = engine_.settings().time.speed;
    speed = std::clamp(speed * factor, range.low, range.high);
}

void Actions::report(const Status& status) {
    const std::string message = status ? "" : status.error().message;
    if (!status && message != message_) fmt::print(stderr, "emberlife: {}\n", message);
    message_ = message;
    messageIsError_ = !status;
}

void Actions::reportSaved(const Result<std::filesystem::path>& path) {
    if (!path) return report(path.error());
    message_ = fmt::format("Saved {}", path->string());
    messageIsError_ = false;
    fmt::print(stderr, "{}\n", message_);
}

}  // namespace ember::ui
