#include "engine/presets.h"

#include <toml++/toml.h>

#include <algorithm>

#include "core/embedded.h"
#include "core/limits.h"
#include "core/text.h"

namespace ember::engine {
namespace {

std::string textOf(const toml::node& value) {
    if (value.is_string()) return value.value_or(std::string());
    if (value.is_boolean()) return value.value_or(false) ? "true" : "false";
    return fmt::format("{}", value.value_or(0.0));
}

Preset readPreset(std::string_view name, std::string_view text) {
    const toml::table file = toml::parse(text);
    Preset preset{std::string(name), file["description"].value_or("")};
    preset.soupRule = file["soup"]["rule"].value_or("");
    preset.soupSize = file["soup"]["size"].value_or("");
    preset.soupDensity = file["soup"]["density"].value<double>();
    for (const auto& [group, fields] : file) {
        if (!fields.is_table() || group == "soup") continue;
        for (const auto& [field, value] : *fields.as_table()) {
            preset.assignments.emplace_back(fmt::format("{}.{}", group.str(), field.str()), textOf(value));
        }
    }
    return preset;
}

}  // namespace

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> found;
        for (auto [path, bytes] : embeddedFiles()) {
            if (consumePrefix(path, "assets/presets/"))
                found.push_back(readPreset(path.substr(0, path.rfind('.')), bytes));
        }
        return found;
    }();
    return all;
}

Result<const Preset*> findPreset(std::string_view name) {
    const auto preset = std::ranges::find(presets(), lowerCase(name), &Preset::name);
    if (preset == presets().end())
        return badInput("there is no preset {}; `emberlife list presets` names them", quote(name));
    return &*preset;
}

Status Preset::applyTo(Settings& settings) const {
    settings.look.quality = std::exchange(settings.look, Settings().look).quality;
    const SettingList list = settings.list();
    for (const auto& [key, value] : assignments) TRY(list.assign(key, value));
    return {};
}

Status Preset::suggestSoup(WorldRequest& request, WorldSettings& settings) const {
    if (!request.size && !soupSize.empty() && !(request.rule && request.rule->grid)) {
        TRY_ASSIGN(request.size, parseExtent(soupSize, limits::gridSide, "size"));
    }
    if (!request.rule && !soupRule.empty()) {
        TRY_ASSIGN(request.rule, parseRule(soupRule));
        settings.density = soupDensity.value_or(settings.density);
    }
    return {};
}

}  // namespace ember::engine
