#pragma once

#include "scene/keyframe_tracks.h"
#include "world/snapshot.h"

namespace ember::engine {

// Keeps the time of a scene's keyframes and events, and says what is due. The engine carries it out.
class AnimationPlayer {
public:
    // A frame is cut at each event, so that an event meets the same generation at any frame rate. For each part the
    // engine applies the keyframes, then steps the world, and then performs the event.
    struct Part {
        // The keyframes between these two times are passed in this part.
        double keyframesAfter = 0;
        double keyframesUpTo = 0;
        double seconds = 0;
        const scene::Event* event = nullptr;  // One of the animation's, or null in a frame's last part.
    };

    // The world and the view's centre just before the first event, to play the events again from.
    struct Start {
        world::Snapshot world;
        Box focus;
    };

    // `settings` are those that the scene opened with. A `cue` starts it part of the way through.
    void load(scene::Animation animation, const scene::Settings& settings, std::optional<double> cue = {});
    // Plays a preset's animation, and sets the user's own aside until `endTour`.
    void startTour(scene::Animation tour, const scene::Settings& settings);
    // Stops. If a tour is loaded, the user's own animation takes its place again.
    void endTour();
    void stop() { stopped_ = true; }
    // The next frame plays from the start.
    void rewind();

    const scene::Animation& animation() const { return loaded_.animation; }
    // The user's own animation, even while a tour is loaded.
    const scene::Animation& usersAnimation() const { return setAside_ ? setAside_->animation : animation(); }
    const scene::Settings& openingSettings() const { return loaded_.openingSettings; }
    // Null until the events have begun, or if the world was too large to keep.
    const Start* start() const { return loaded_.start.get(); }
    bool isTouring() const { return setAside_.has_value(); }
    // Seconds into the animation, while it plays.
    std::optional<double> playing() const;
    // Where a scene that is saved now must carry on.
    double cue() const { return playing().value_or(animation().afterEnd()); }

    // If this is true, call `begin` before `advance`.
    bool isAboutToBegin() const { return playing() && !cue_; }
    void begin(const scene::Settings& settings, std::optional<Start> start);
    // Lets `seconds` pass. Call only while it plays. If more than `mostEvents` are due, the time stops at the last
    // of those, and the others wait for the next call.
    std::vector<Part> advance(double seconds, std::ptrdiff_t mostEvents);
    // As `KeyframeTracks::apply`.
    void applyKeyframes(scene::Settings& settings, double before, double now);

    // These stop the animation, so that it does not fight the user for the settings.
    // Ends a tour, so that the user's own keyframes can be added to. If there are none, the tour becomes the
    // user's.
    scene::Animation& usersOwn();
    void removeKeyframe(std::size_t index);
    // While a tour is loaded, this removes only the tour.
    void clear(const scene::Settings& settings);

private:
    struct Loaded {
        scene::Animation animation;
        scene::Settings openingSettings;
        std::shared_ptr<const Start> start;
        std::optional<scene::KeyframeTracks> tracks;  // Made when needed, and dropped when the keyframes change.
    };
    // How far the animation has been carried out.
    struct Progress {
        double keyframesUpTo = 0;
        std::ptrdiff_t events = 0;
    };

    Loaded loaded_;
    std::optional<Loaded> setAside_;    // The user's own, while a tour is loaded.
    std::optional<double> cue_;         // Empty until it has begun.
    std::optional<Progress> progress_;  // Empty until the first `advance`.
    bool stopped_ = false;
};

}  // namespace ember::engine
