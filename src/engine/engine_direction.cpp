// The members of Engine that play a scene's keyframes and events.
#include "core/stamp.h"
#include "engine/edits.h"
#include "engine/engine.h"
#include "engine/presets.h"

namespace ember::engine {

Direction& Engine::editDirection() {
    cue_ = 1e9;
    directionIsPresets_ = false;
    return direction_;
}

std::optional<double> Engine::playing() const {
    if (direction_.empty() || cue_.value_or(0) > direction_.length()) return std::nullopt;
    return cue_.value_or(0);
}

Status Engine::direct(double seconds) {
    if (!playing()) return {};
    // The nudge keeps a sum of sixtieths from falling short of its second.
    const double before = cue_ ? *cue_ + 1e-9 : -1;
    cue_ = cue_.value_or(0) + seconds;
    const double now = *cue_ + 1e-9;
    Status performed;
    for (const Event& event : direction_.events) {
        if (event.time <= before || event.time > now) continue;
        if (const Status done = perform(event); !done)
            performed =
                Error{done.error().fault, fmt::format("the event at {} s: {}", event.time, done.error().message)};
    }
    direction_.apply(settings_, before, now);
    return performed;
}

Status Engine::perform(const Event& event) {
    if (!event.preset.empty()) {
        TRY_ASSIGN(const Preset* preset, findPreset(event.preset));
        preset->applyTo(settings_);
    }
    if (event.clear) TRY(fillRegion(simulation_, simulation_.spec().grid, 0));
    if (!event.rule.empty()) TRY(setRule(event.rule));
    if (event.reseed) {
        settings_.world.seed = *event.reseed;
        TRY(reseed());
    }
    if (event.stamp.empty()) return {};
    TRY_ASSIGN(const Pattern pattern, patternOfStamp(event.stamp));
    TRY_ASSIGN(const CellGrid stamp, stampOf(*pattern.cells));
    return placeStamp(simulation_, stamp, subject().centre() + event.at);
}

}  // namespace ember::engine
