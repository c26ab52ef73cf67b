#include "scene/setting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "render/colour.h"

namespace ember::scene {
namespace {

using render::colourOf;

template <class Number>
std::optional<Setting::Value> parseWithin(std::string_view text, Range range) {
    const auto number = parseNumber<Number>(text);
    if (number && static_cast<double>(*number) >= range.low && static_cast<double>(*number) <= range.high)
        return *number;
    return std::nullopt;
}

std::optional<Setting::Value> parseValue(const Setting& setting, std::string_view text) {
    if (!setting.choices.empty()) {
        const auto found = std::ranges::find(setting.choices, text);
        if (found != setting.choices.end()) return std::int64_t{found - setting.choices.begin()};
    } else if (std::holds_alternative<bool>(setting.initial)) {
        if (text == "true" || text == "on" || text == "yes" || text == "1") return true;
        if (text == "false" || text == "off" || text == "no" || text == "0") return false;
    } else if (std::holds_alternative<glm::vec3>(setting.initial)) {
        consumePrefix(text, "#");
        std::uint32_t rgb = 0;
        const char* end = text.data() + text.size();
        if (text.size() == 6 && std::from_chars(text.data(), end, rgb, 16).ptr == end) return colourOf(rgb);
    } else {
        return std::holds_alternative<double>(setting.initial) ? parseWithin<double>(text, setting.range)
                                                               : parseWithin<std::int64_t>(text, setting.range);
    }
    return std::nullopt;
}

}  // namespace

std::string Setting::format(const Value& value) const {
    if (const auto* flag = std::get_if<bool>(&value)) return fmt::format("{}", *flag);
    if (const auto* real = std::get_if<double>(&value)) return fmt::format("{:.7g}", *real);
    if (const auto* rgb = std::get_if<glm::vec3>(&value)) {
        return fmt::format("#{:02x}{:02x}{:02x}", std::lround(rgb->r * 255), std::lround(rgb->g * 255),
                           std::lround(rgb->b * 255));
    }
    const std::int64_t whole = std::get<std::int64_t>(value);
    return choices.empty() ? std::to_string(whole) : std::string(choices.at(whole));
}

std::string Setting::toToml(const Value& value) const {
    if (const auto* real = std::get_if<double>(&value))
        return singlePrecision ? fmt::format("{}", static_cast<float>(*real)) : fmt::format("{}", *real);
    const bool isText = !choices.empty() || std::holds_alternative<glm::vec3>(value);
    return isText ? fmt::format("\"{}\"", format(value)) : format(value);
}

std::string Setting::domain() const {
    if (!choices.empty()) return fmt::format("one of {}", fmt::join(choices, ", "));
    if (std::holds_alternative<bool>(initial)) return "true or false";
    if (std::holds_alternative<glm::vec3>(initial)) return "a colour such as #ff8000";
    if (std::holds_alternative<double>(initial)) return fmt::format("{:.7g} to {:.7g}", range.low, range.high);
    return fmt::format("a whole number from {:.0f} to {}", range.low,
                       range.high < largestWhole ? fmt::format("{:.0f}", range.high) : "2^63 - 1");
}

Result<Setting::Value> Setting::parse(std::string_view text) const {
    if (const auto value = parseValue(*this, lowerCase(trimmed(text)))) return *value;
    return badInput("{} must be {}, not {}", name, domain(), quote(text));
}

void SettingList::operator()(glm::vec3& place, std::string_view name, std::uint32_t rgb, std::string_view help) {
    add<glm::vec3>(place, {name, help, colourOf(rgb)});
    // A colour is rounded to 8 bits a channel, so that a scene's #rrggbb holds it exactly.
    settings_.back().set = [&place](const Setting::Value& value) {
        place = glm::round(glm::clamp(std::get<glm::vec3>(value), 0.0F, 1.0F) * 255.0F) / 255.0F;
    };
}

Result<const Setting*> SettingList::find(std::string_view name, std::vector<std::string_view> otherNames) const {
    const std::string wanted = lowerCase(trimmed(name));
    const auto found = std::ranges::find(settings_, wanted, &Setting::name);
    if (found != settings_.end()) return &*found;
    for (const Setting& setting : settings_) otherNames.push_back(setting.name);
    // A field's name may have come without its group, or under the wrong one. That counts as 1.5 wrong letters.
    const auto fieldOf = [](std::string_view whole) { return whole.substr(whole.find('.') + 1); };
    const auto nearest = std::ranges::min_element(otherNames, {}, [&](std::string_view known) {
        const auto whole = static_cast<double>(editDistance(wanted, known));
        const auto fieldAlone = static_cast<double>(editDistance(fieldOf(wanted), fieldOf(known)));
        return std::min(whole, fieldAlone + 1.5);
    });
    return badInput("there is no setting {}; the nearest is {}", quote(name), *nearest);
}

Status SettingList::assign(std::string_view name, std::string_view text) const {
    TRY_ASSIGN(const Setting* setting, find(name));
    TRY_ASSIGN(const Setting::Value value, setting->parse(text));
    setting->set(value);
    return {};
}

void SettingList::beforeSettingLast(std::function<void()> action) {
    Setting& last = settings_.back();
    last.set = [action = std::move(action), set = last.set](const Setting::Value& value) {
        action();
        set(value);
    };
}

}  // namespace ember::scene
