#include "cli/commands.h"
#include "cli/reports.h"
#include "cli/setup.h"
#include "engine/presets.h"

namespace ember::cli {
namespace {

Listing listPresets() {
    Listing listing;
    for (const engine::Preset& preset : engine::presets())
        listing.push_back({{"name", preset.name}, {"description", preset.description}});
    return listing;
}

Listing listSettings() {
    engine::Settings defaults;
    const engine::SettingList list = defaults.list();
    Listing listing;
    for (const engine::Setting& setting : list.all()) {
        listing.push_back({{"name", std::string(setting.name)},
                           {"default", setting.format(setting.initial)},
                           {"values", setting.domain()},
                           {"description", std::string(setting.help)}});
    }
    return listing;
}

}  // namespace

Status listCommand(const Arguments& arguments) {
    static constexpr std::array<std::string_view, 2> names{"presets", "settings"};
    static constexpr std::array listers{listPresets, listSettings};
    TRY_ASSIGN(const std::size_t index, choiceAmong("what to list", arguments.listed, names));
    print(listers.at(index)(), arguments.json);
    return {};
}

}  // namespace ember::cli
