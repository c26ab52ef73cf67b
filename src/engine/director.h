#pragma once

#include "engine/direction.h"
#include "engine/simulation.h"

namespace ember::engine {

class Engine;

// Plays a scene's keyframes and events on an engine.
class Director {
public:
    Director() = default;
    // `settings` are those that the scene opened with. A `cue` starts it part of the way through.
    Director(Direction direction, const Settings& settings, std::optional<double> cue);

    const Direction& direction() const { return direction_; }
    // Seconds into the direction, while it plays.
    std::optional<double> playing() const;
    // Where a scene that is captured now must open.
    double cue() const { return playing().value_or(direction_.length() + 1); }

    void stop() { stopped_ = true; }
    // If events have changed world and look, both go back to how they began.
    Status restart(Engine& engine);
    // These stop it, so that it does not fight the user for the settings.
    void addKeyframe(double time, Ease ease, const Engine& engine);
    void removeKeyframe(std::size_t index);

    // Lets `seconds` pass. The world is stepped by `step` up to each event, so the frame rate makes no difference.
    Status advance(Engine& engine, double seconds, const std::function<Status(double seconds)>& step);

private:
    void begin(Engine& engine);

    Direction direction_;
    Settings opening_;
    std::shared_ptr<const Snapshot> firstWorld_;
    std::optional<double> cue_;  // Empty until it has begun.
    bool stopped_ = false;
};

}  // namespace ember::engine
