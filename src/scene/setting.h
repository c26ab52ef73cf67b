#pragma once

#include <glm/vec3.hpp>

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "core/range.h"
#include "core/result.h"

namespace ember::scene {

// One declared setting, bound to the place that holds its value.
struct Setting {
    // The largest whole number that a setting may hold is 2^63 - 1, which no double can. This is a little below.
    static constexpr double largestWhole = 9e18;

    // A choice is the index of its name. A colour is sRGB from 0 to 1.
    using Value = std::variant<bool, std::int64_t, double, glm::vec3>;

    std::string_view name;  // "group.field"
    std::string_view help;
    Value initial;
    Range range;
    std::vector<std::string_view> choices;
    bool singlePrecision = false;
    std::function<Value()> get;
    std::function<void(const Value&)> set;

    std::string_view group() const { return name.substr(0, name.find('.')); }
    std::string format(const Value& value) const;
    // As a TOML value that reads back as exactly the same.
    std::string toToml(const Value& value) const;
    // What `parse` accepts, in words: "0 to 1".
    std::string domain() const;
    Result<Value> parse(std::string_view text) const;
};

// By the settings' names.
using SettingValues = std::map<std::string_view, Setting::Value>;

// Collects declarations. Each call takes the place, the name, the default, the allowed values and the help.
class SettingList {
public:
    void operator()(bool& place, std::string_view name, bool initial, std::string_view help) {
        add<bool>(place, {name, help, initial});
    }
    void operator()(glm::vec3& place, std::string_view name, std::uint32_t rgb, std::string_view help);

    template <class Number>
    void operator()(Number& place, std::string_view name, double initial, Range range, std::string_view help) {
        using Stored = std::conditional_t<std::is_integral_v<Number>, std::int64_t, double>;
        add<Stored>(place, {name, help, static_cast<Stored>(initial), range});
    }

    template <class Enum>
    requires std::is_enum_v<Enum>
    void operator()(Enum& place, std::string_view name, Enum initial, std::vector<std::string_view> choices,
                    std::string_view help) {
        add<std::int64_t>(place, {name, help, static_cast<std::int64_t>(initial), {}, std::move(choices)});
    }

    const std::vector<Setting>& all() const { return settings_; }
    // An unknown name is answered with the nearest known one, or the nearest of `otherNames`.
    Result<const Setting*> find(std::string_view name, std::vector<std::string_view> otherNames = {}) const;
    // For a name that is known to be declared.
    const Setting& at(std::string_view name) const { return **find(name); }

    Status assign(std::string_view name, std::string_view text) const;

    // Makes the setting that was declared last call `action` before each change.
    void beforeSettingLast(std::function<void()> action);

private:
    template <class Stored, class Place>
    void add(Place& place, Setting setting) {
        setting.singlePrecision = std::is_same_v<Place, float>;
        setting.get = [&place] { return Setting::Value(static_cast<Stored>(place)); };
        setting.set = [&place](const Setting::Value& value) {
            place = static_cast<Place>(std::get<Stored>(value));
        };
        settings_.push_back(std::move(setting));
    }

    std::vector<Setting> settings_;
};

}  // namespace ember::scene
