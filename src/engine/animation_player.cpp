#include "engine/animation_player.h"

#include <algorithm>

#include "engine/accumulator.h"

namespace ember::engine {

void AnimationPlayer::load(scene::Animation animation, const scene::Settings& settings, std::optional<double> cue) {
    loaded_ = {.animation = std::move(animation), .openingSettings = settings};
    setAside_.reset();
    cue_ = cue;
    progress_.reset();
    stopped_ = false;
}

void AnimationPlayer::startTour(scene::Animation tour, const scene::Settings& settings) {
    Loaded own = setAside_.value_or(loaded_);
    load(std::move(tour), settings);
    setAside_ = std::move(own);
}

void AnimationPlayer::endTour() {
    stop();
    if (setAside_) loaded_ = *std::move(setAside_);
    setAside_.reset();
}

void AnimationPlayer::rewind() {
    cue_.reset();
    progress_.reset();
    stopped_ = false;
}

scene::Animation& AnimationPlayer::usersOwn() {
    if (setAside_ && setAside_->animation.empty()) setAside_.reset();
    endTour();
    loaded_.tracks.reset();
    return loaded_.animation;
}

void AnimationPlayer::removeKeyframe(std::size_t index) {
    stop();
    loaded_.animation.removeKeyframe(index);
    loaded_.tracks.reset();
}

void AnimationPlayer::clear(const scene::Settings& settings) {
    if (setAside_ && !setAside_->animation.empty()) return endTour();
    load({}, settings);
}

std::optional<double> AnimationPlayer::playing() const {
    const double played = cue_.value_or(0);
    if (stopped_ || animation().empty() || played > animation().length() + timeTolerance) return std::nullopt;
    return played;
}

void AnimationPlayer::begin(const scene::Settings& settings, std::optional<Start> start) {
    loaded_.animation.startFrom(settings);
    loaded_.tracks.reset();
    if (start) loaded_.start = std::make_shared<Start>(*std::move(start));
}

std::vector<AnimationPlayer::Part> AnimationPlayer::advance(double seconds, std::ptrdiff_t mostEvents) {
    const std::vector<scene::Event>& events = animation().events;
    const auto eventsUpTo = [&events](double time) {
        return std::ranges::upper_bound(events, time, {}, &scene::Event::time) - events.begin();
    };
    const double cued = cue_ ? *cue_ + timeTolerance : scene::Animation::beforeStart;
    const Progress before = progress_.value_or(Progress{cued, eventsUpTo(cued)});
    double now = cue_.value_or(0);
    const double end = now + seconds;
    cue_ = end;
    const Progress after{end + timeTolerance, eventsUpTo(end + timeTolerance)};
    progress_ = after;

    std::vector<Part> parts;
    double keyframesApplied = before.keyframesUpTo;
    for (std::ptrdiff_t index = before.events; index < after.events; ++index) {
        const scene::Event& event = events[index];
        // A keyframe at the event's own second comes after the event, and so wins over the event's preset.
        const double justBefore = event.time - 2 * timeTolerance;
        parts.push_back({.keyframesAfter = keyframesApplied,
                         .keyframesUpTo = justBefore,
                         .seconds = std::max(event.time - now, 0.0),
                         .event = &event});
        keyframesApplied = justBefore;
        now = event.time;
        if (std::ssize(parts) == mostEvents && index + 1 < after.events) {
            cue_ = now;
            progress_ = {.keyframesUpTo = justBefore, .events = index + 1};
            return parts;
        }
    }
    parts.push_back({.keyframesAfter = keyframesApplied,
                     .keyframesUpTo = after.keyframesUpTo,
                     .seconds = std::max(end - now, 0.0)});
    return parts;
}

void AnimationPlayer::applyKeyframes(scene::Settings& settings, double before, double now) {
    if (!loaded_.tracks) loaded_.tracks.emplace(animation().keyframes);
    loaded_.tracks->apply(settings, before, now);
}

}  // namespace ember::engine
