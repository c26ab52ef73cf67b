#pragma once

#include <map>

#include "core/files/pattern.h"
#include "engine/settings.h"

namespace ember::engine {

// How a setting gets to a keyframe's value. A cut leaves it alone until then.
enum class Ease { Smooth, Linear, In, Out, Cut };
inline constexpr std::array<std::string_view, 5> easeNames{"smooth", "linear", "in", "out", "cut"};

struct Keyframe {
    double time = 0;
    Ease ease{};
    std::map<std::string_view, Setting::Value> values;  // Switches and choices always cut.
};

// Whatever is given happens, in this order.
struct Event {
    double time = 0;
    std::string preset;
    bool clear = false;
    std::string rule;
    std::optional<std::int64_t> reseed;
    std::string stamp;  // A built-in pattern's name, an apgcode or pattern text.
    Point at;           // From the middle of the view's subject.
};

// What a scene does by itself as time passes. Both lists are in order of time, in seconds.
struct Direction {
    std::vector<Keyframe> keyframes;
    std::vector<Event> events;

    bool empty() const { return keyframes.empty() && events.empty(); }
    double length() const;

    // Gives each setting whose first keyframe is later than 0 its present value to start from.
    void startFrom(Settings settings);
    // Sets what is on its way at `now`, and what has arrived since `before`.
    void apply(Settings& settings, double before, double now) const;
    // Of the camera, and of the speed and every number and colour of the look that differs from `opening`.
    void addKeyframe(double time, Ease ease, Settings settings, Settings opening);
    // Whether any keyframe names this setting.
    bool moves(std::string_view name) const;
};

// Never a file, so that a scene is whole in itself.
Result<Pattern> patternOfStamp(const std::string& stamp);

}  // namespace ember::engine
