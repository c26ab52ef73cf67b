#include "scene/keyframe_tracks.h"

#include <algorithm>
#include <cmath>

namespace ember::scene {
namespace {

using Key = KeyframeTracks::Key;

// One number of a setting, such as the red of a colour, on its way from one key to the next.
struct Segment {
    double from = 0;
    double to = 0;
    double seconds = 0;
    Ease ease = Ease::Cut;
    bool byFactors = false;  // Whether it changes by the same factor in equal times, and not by the same amount.
    bool shortWay = false;   // Whether it is an angle that takes the short way round.

    double rise() const {
        if (byFactors) return std::log(to / from);
        return shortWay ? std::remainder(to - from, 360) : to - from;
    }

    double valueAt(double share) const {
        if (shortWay) return std::remainder(from + rise() * share, 360);
        const double value = byFactors ? from * std::pow(to / from, share) : std::lerp(from, to, share);
        // Rounding must not take it outside the setting's range.
        return std::clamp(value, std::min(from, to), std::max(from, to));
    }
};

double numberIn(const Setting::Value& value, int channel) {
    if (const auto* colour = std::get_if<glm::vec3>(&value)) return (*colour)[channel];
    const auto* whole = std::get_if<std::int64_t>(&value);
    return whole != nullptr ? static_cast<double>(*whole) : std::get<double>(value);
}

// The segment that ends at `keys[end]`. Beyond the track's ends, it is a cut.
Segment segmentOf(const Setting& setting, const std::vector<Key>& keys, std::size_t end, int channel) {
    if (end == 0 || end >= keys.size()) return {};
    const double from = numberIn(keys[end - 1].value, channel);
    const double to = numberIn(keys[end].value, channel);
    const bool areDirections = std::max(std::abs(from), std::abs(to)) <= 180 && std::abs(to - from) < 360;
    return {.from = from,
            .to = to,
            .seconds = keys[end].time - keys[end - 1].time,
            .ease = keys[end].ease,
            .byFactors = setting.range.logarithmic && from > 0 && to > 0,
            .shortWay = setting.range.isAngle && areDirections && !keys[end].exactAngles};
}

// The spline's speed at the key that `own` shares with `neighbour`, as a multiple of its mean speed over `own`.
// Between two parts of a spline it is a weighted harmonic mean of their speeds, which never overshoots a key.
// See Fritsch and Butland, "A Method for Constructing Local Monotone Piecewise Cubic Interpolants", 1984.
double speedAtKey(const Segment& own, const Segment& neighbour) {
    constexpr double fastestWithoutOvershoot = 3;
    const bool carriesOn = neighbour.seconds > 0 && own.rise() * neighbour.rise() > 0;
    if (!carriesOn || neighbour.byFactors != own.byFactors) return 0;
    const double ratio = (neighbour.rise() / neighbour.seconds) / (own.rise() / own.seconds);
    if (neighbour.ease == Ease::Linear) return std::min(ratio, fastestWithoutOvershoot);
    if (neighbour.ease != Ease::Spline) return 0;
    const double ownWeight = own.seconds + 2 * neighbour.seconds;
    const double neighbourWeight = 2 * own.seconds + neighbour.seconds;
    return (ownWeight + neighbourWeight) / (ownWeight + neighbourWeight / ratio);
}

// How much of the way along `own` has been covered after the share `t` of its time.
double eased(const Segment& before, const Segment& own, const Segment& after, double t) {
    const double smoothstep = t * t * (3 - 2 * t);
    switch (own.ease) {
        case Ease::Spline:  // A cubic Hermite curve.
            return smoothstep + t * (1 - t) * ((1 - t) * speedAtKey(own, before) - t * speedAtKey(own, after));
        case Ease::Smooth: return smoothstep;
        case Ease::In: return t * t;
        case Ease::Out: return t * (2 - t);
        case Ease::Linear:
        case Ease::Cut: break;
    }
    return t;
}

// The value at `now`, which is between `keys[next - 1]` and `keys[next]`.
Setting::Value interpolate(const Setting& setting, const std::vector<Key>& keys, std::size_t next, double now) {
    const auto numberAt = [&](int channel) {
        const auto segment = [&](std::size_t end) { return segmentOf(setting, keys, end, channel); };
        const Segment own = segment(next);
        return own.valueAt(
            eased(segment(next - 1), own, segment(next + 1), (now - keys[next - 1].time) / own.seconds));
    };
    if (std::holds_alternative<glm::vec3>(setting.initial)) return glm::vec3(numberAt(0), numberAt(1), numberAt(2));
    if (std::holds_alternative<double>(setting.initial)) return numberAt(0);
    return static_cast<std::int64_t>(std::min(std::round(numberAt(0)), Setting::largestWhole));
}

}  // namespace

bool canInterpolate(const Setting& setting) {
    return setting.choices.empty() && !std::holds_alternative<bool>(setting.initial);
}

KeyframeTracks::KeyframeTracks(const std::vector<Keyframe>& keyframes) {
    for (const Keyframe& keyframe : keyframes) {
        for (const auto& [name, value] : keyframe.values)
            tracks_[name].push_back({keyframe.time, keyframe.ease, keyframe.exactAngles, value});
    }
}

void KeyframeTracks::apply(Settings& settings, double before, double now) const {
    if (tracks_.empty()) return;
    SettingValues values;
    const SettingList list = settings.list();
    for (const auto& [name, keys] : tracks_) {
        const auto next = std::ranges::upper_bound(keys, now, {}, &Key::time);
        if (next == keys.begin()) continue;
        const Key& last = *std::prev(next);
        const Setting& setting = list.at(name);
        if (next != keys.end() && next->ease != Ease::Cut && canInterpolate(setting)) {
            values[name] = interpolate(setting, keys, static_cast<std::size_t>(next - keys.begin()), now);
        } else if (last.time > before) {
            values[name] = last.value;
        }
    }
    settings.assign(values);
}

}  // namespace ember::scene
