#pragma once

#include "core/files/pattern.h"
#include "core/rules/tables/rule_file.h"
#include "scene/settings.h"

namespace ember::scene {

// How a setting gets to a keyframe's value. A spline passes through it without stopping, and Smooth stops there.
// A cut leaves the setting alone until then.
enum class Ease { Spline, Smooth, Linear, In, Out, Cut };
inline constexpr std::array<std::string_view, 6> easeNames{"spline", "smooth", "linear", "in", "out", "cut"};

struct Keyframe {
    double time = 0;
    Ease ease{};
    SettingValues values;  // Switches and choices always cut.
    // If not, an angle that goes from one direction to another, both within 180 degrees of 0, takes the short way.
    bool exactAngles = false;
};

// A change at one instant. Each field that is set takes effect, in this order.
struct Event {
    double time = 0;
    double fade = 0;  // Seconds in which the picture from before the event dissolves into the one after it.
    std::string preset;
    bool clear = false;
    std::string rule;
    SharedRuleFile ruleFile;  // What that rule has been found to be, if it is a file's.
    std::optional<std::int64_t> reseed;
    std::string stamp;  // A built-in pattern's name, an apgcode or pattern text.
    std::string text;   // Words that are placed as a title, which then burns.
    Point at;           // The place of the stamp and the words, counted from what the views centre on.
    int turns = 0;      // Quarter turns of the stamp, clockwise.

    bool changesWorld() const { return clear || !rule.empty() || reseed || !stamp.empty() || !text.empty(); }
};

// What a scene does by itself as time passes. Both lists are in order of time, in seconds.
struct Animation {
    // A time before every keyframe and event.
    static constexpr double beforeStart = -1;
    // The latest time that one may have.
    static constexpr double longest = 1e6;

    std::vector<Keyframe> keyframes;
    std::vector<Event> events;

    bool empty() const { return keyframes.empty() && events.empty(); }
    double length() const;
    // A time after every keyframe and event.
    double afterEnd() const { return length() + 1; }

    // Adds a keyframe at 0 with the present value of each setting that is first named later, to interpolate from.
    void startFrom(Settings settings);
    // The keyframe holds the camera. It also holds the speed, and each setting of the look, that differs from
    // `opening` or that another keyframe holds. Where a switch or a choice changes, an event fades the picture.
    void addKeyframe(double time, Ease ease, Settings settings, Settings opening);
    // Its fade goes too.
    void removeKeyframe(std::size_t index);
    // Whether any keyframe names this setting.
    bool moves(std::string_view name) const;
    // Empty unless so many events fall within one second that playing them may seem to stall.
    std::string crowdingWarning() const;
};

// A stamp is never a file's name, so that a scene is whole in itself.
Result<Pattern> patternOfStamp(const std::string& stamp);

}  // namespace ember::scene
