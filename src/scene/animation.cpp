#include "scene/animation.h"

#include <algorithm>
#include <set>

#include "core/files/formats.h"
#include "core/files/library.h"
#include "core/text.h"
#include "scene/keyframe_tracks.h"

namespace ember::scene {

namespace {

bool isMereFade(const Event& event) {
    return event.fade > 0 && event.preset.empty() && !event.changesWorld();
}

// Adds a fade at each keyframe that changes a switch or a choice, unless an event is there already.
void fadeAtCuts(Animation& animation, const SettingList& list) {
    constexpr double fadeSeconds = 1;
    for (std::size_t i = 1; i < animation.keyframes.size(); ++i) {
        const Keyframe& keyframe = animation.keyframes[i];
        const SettingValues& earlier = animation.keyframes[i - 1].values;
        const bool cuts = std::ranges::any_of(keyframe.values, [&](const auto& entry) {
            const auto before = earlier.find(entry.first);
            return !canInterpolate(list.at(entry.first)) && before != earlier.end() &&
                   before->second != entry.second;
        });
        const auto later = std::ranges::lower_bound(animation.events, keyframe.time, {}, &Event::time);
        const bool hasEvent = later != animation.events.end() && later->time == keyframe.time;
        if (cuts && keyframe.ease != Ease::Cut && !hasEvent)
            animation.events.insert(later, {.time = keyframe.time, .fade = fadeSeconds});
    }
}

}  // namespace

double Animation::length() const {
    // Only the last fade counts, because each one ends the one before it.
    const auto lastFade =
        std::find_if(events.rbegin(), events.rend(), [](const Event& event) { return event.fade > 0; });
    return std::max({keyframes.empty() ? 0 : keyframes.back().time, events.empty() ? 0 : events.back().time,
                     lastFade == events.rend() ? 0 : lastFade->time + lastFade->fade});
}

void Animation::startFrom(Settings settings) {
    const SettingList list = settings.list();
    Keyframe first;
    std::set<std::string_view> seen;
    for (const Keyframe& keyframe : keyframes) {
        for (const auto& [name, value] : keyframe.values) {
            const bool isFirstMention = seen.insert(name).second;
            if (!isFirstMention) continue;
            const Setting& setting = list.at(name);
            if (keyframe.time > 0 && keyframe.ease != Ease::Cut && canInterpolate(setting))
                first.values[name] = setting.get();
        }
    }
    if (!first.values.empty()) keyframes.insert(keyframes.begin(), first);
}

bool Animation::moves(std::string_view name) const {
    return std::ranges::any_of(keyframes,
                               [name](const Keyframe& keyframe) { return keyframe.values.contains(name); });
}

std::string Animation::crowdingWarning() const {
    // One event can take as long as a frame: it may fill the whole grid, or compile a rule.
    constexpr std::size_t mostInASecond = 100;
    for (std::size_t first = 0; first + mostInASecond < events.size(); ++first) {
        const double start = events[first].time;
        if (events[first + mostInASecond].time < start + 1)
            return fmt::format("more than {} events fall within the second from {} s, so it may play slowly",
                               mostInASecond, start);
    }
    return "";
}

void Animation::addKeyframe(double time, Ease ease, Settings settings, Settings opening) {
    const auto later = std::ranges::upper_bound(keyframes, time, {}, &Keyframe::time);
    const bool exists = later != keyframes.begin() && std::prev(later)->time == time;
    Keyframe& added = exists ? *std::prev(later) : *keyframes.insert(later, {time});
    added.ease = ease;
    added.exactAngles = true;
    const SettingList list = settings.list();
    const SettingList before = opening.list();
    for (const Setting& setting : list.all()) {
        // The user chooses a quality for its speed, and not for one part of a film.
        if (!belongsWithLook(setting) || setting.name == "view.quality") continue;
        const Setting::Value original = before.at(setting.name).get();
        if (!moves(setting.name)) {
            if (setting.get() == original && setting.group() != "camera") continue;
            // The other keyframes left it out because it had not changed yet.
            for (Keyframe& other : keyframes) other.values[setting.name] = original;
        }
        added.values[setting.name] = setting.get();
    }
    fadeAtCuts(*this, list);
}

void Animation::removeKeyframe(std::size_t index) {
    const double time = keyframes.at(index).time;
    keyframes.erase(keyframes.begin() + static_cast<std::ptrdiff_t>(index));
    std::erase_if(events, [time](const Event& event) { return event.time == time && isMereFade(event); });
}

Result<Pattern> patternOfStamp(const std::string& stamp) {
    const auto builtIn = std::ranges::find(patternLibrary(), lowerCase(stamp), &LibraryEntry::name);
    if (builtIn != patternLibrary().end()) return builtIn->pattern;
    auto pattern = readPattern("stamp", bytesOf(stamp));
    if (pattern || stamp.find_first_of("!$\n") != std::string::npos) return pattern;
    return badInput("{} is no pattern text, apgcode or name from `emberlife list patterns`", quote(stamp));
}

}  // namespace ember::scene
