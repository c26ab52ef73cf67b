#include "engine/direction.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/files/formats.h"
#include "core/files/library.h"
#include "core/text.h"

namespace ember::engine {
namespace {

double eased(Ease ease, double share) {
    switch (ease) {
        case Ease::Smooth: return share * share * (3 - 2 * share);
        case Ease::In: return share * share;
        case Ease::Out: return share * (2 - share);
        default: return share;
    }
}

bool glides(const Setting& setting) {
    return setting.choices.empty() && !std::holds_alternative<bool>(setting.initial);
}

double numberOnTheWay(const Setting& setting, double from, double to, double share) {
    // Angles take the short way round, unless they ask for one whole turn.
    if (setting.range.isAngle && std::abs(to - from) < 360)
        return std::remainder(from + std::remainder(to - from, 360) * share, 360);
    const bool byFactors = setting.range.logarithmic && from > 0 && to > 0;
    return std::clamp(byFactors ? from * std::pow(to / from, share) : std::lerp(from, to, share),
                      std::min(from, to), std::max(from, to));
}

Setting::Value valueOnTheWay(const Setting& setting, const Setting::Value& from, const Setting::Value& to,
                             double share) {
    if (const auto* colour = std::get_if<glm::vec3>(&from))
        return glm::mix(*colour, std::get<glm::vec3>(to), static_cast<float>(share));
    if (const auto* real = std::get_if<double>(&from))
        return numberOnTheWay(setting, *real, std::get<double>(to), share);
    const auto wholeOf = [](const Setting::Value& value) {
        return static_cast<double>(std::get<std::int64_t>(value));
    };
    return static_cast<std::int64_t>(
        std::min(std::round(numberOnTheWay(setting, wholeOf(from), wholeOf(to), share)), 9e18));
}

}  // namespace

double Direction::length() const {
    return std::max(keyframes.empty() ? 0 : keyframes.back().time, events.empty() ? 0 : events.back().time);
}

void Direction::startFrom(Settings settings) {
    const SettingList list = settings.list();
    Keyframe first;
    std::set<std::string_view> seen;
    for (const Keyframe& keyframe : keyframes) {
        for (const auto& [name, value] : keyframe.values) {
            const Setting& setting = **list.find(name);
            if (seen.insert(name).second && keyframe.time > 0 && keyframe.ease != Ease::Cut && glides(setting))
                first.values[name] = setting.get();
        }
    }
    if (!first.values.empty()) keyframes.insert(keyframes.begin(), first);
}

void Direction::apply(Settings& settings, double before, double now) const {
    const SettingList list = settings.list();
    for (const Setting& setting : list.all()) {
        const Keyframe* last = nullptr;
        const Keyframe* next = nullptr;
        for (const Keyframe& keyframe : keyframes) {
            if (next == nullptr && keyframe.values.contains(setting.name))
                (keyframe.time <= now ? last : next) = &keyframe;
        }
        if (last == nullptr) continue;
        const Setting::Value& from = last->values.at(setting.name);
        if (next != nullptr && next->ease != Ease::Cut && glides(setting)) {
            const double share = eased(next->ease, (now - last->time) / (next->time - last->time));
            setting.set(valueOnTheWay(setting, from, next->values.at(setting.name), share));
        } else if (last->time > before) {
            setting.set(from);
        }
    }
}

bool Direction::moves(std::string_view name) const {
    return std::ranges::any_of(keyframes,
                               [name](const Keyframe& keyframe) { return keyframe.values.contains(name); });
}

void Direction::addKeyframe(double time, Ease ease, Settings settings, Settings opening) {
    static const std::set<std::string_view> notOfTheLook{"world", "time", "edit", "capture"};
    const auto later = std::ranges::upper_bound(keyframes, time, {}, &Keyframe::time);
    const bool exists = later != keyframes.begin() && std::prev(later)->time == time;
    Keyframe& added = exists ? *std::prev(later) : *keyframes.insert(later, {time});
    added.ease = ease;
    const SettingList list = settings.list();
    const SettingList before = opening.list();
    for (const Setting& setting : list.all()) {
        if (!glides(setting) || (notOfTheLook.contains(setting.group()) && setting.name != "time.speed")) continue;
        const Setting::Value original = (*before.find(setting.name))->get();
        if (!moves(setting.name)) {
            if (setting.get() == original && setting.group() != "camera") continue;
            // The other keyframes left it out because it had not changed yet.
            for (Keyframe& other : keyframes) other.values[setting.name] = original;
        }
        added.values[setting.name] = setting.get();
    }
}

Result<Pattern> patternOfStamp(const std::string& stamp) {
    const auto builtIn = std::ranges::find(patternLibrary(), lowerCase(stamp), &LibraryEntry::name);
    if (builtIn != patternLibrary().end()) return builtIn->pattern;
    auto pattern = readPattern("stamp", bytesOf(stamp));
    if (pattern || stamp.find_first_of("!$\n") != std::string::npos) return pattern;
    return badInput("{} is no pattern text, apgcode or name from `emberlife list patterns`", quote(stamp));
}

}  // namespace ember::engine
