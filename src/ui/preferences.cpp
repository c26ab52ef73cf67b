#include "ui/preferences.h"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "core/limits.h"
#include "core/text.h"
#include "os/safe_file.h"
#include "os/user_folders.h"

namespace ember::ui {
namespace {

constexpr std::string_view preferencesFile = "window.toml";
constexpr std::size_t mostRecentFiles = 10;

bool isRemembered(const scene::Setting& setting) {
    // A kernel that was tried once must not keep a later start from opening a pattern that it cannot hold.
    return (scene::isOfTheMachine(setting) && setting.name != "world.kernel") || setting.name == "view.quality";
}

template <class Number>
Status readNumber(const toml::node& node, Range range, Number& number) {
    const std::optional<double> value = node.value<double>();
    if (!value || !(*value >= range.low && *value <= range.high))
        return badInput("it must be a number from {} to {}", range.low, range.high);
    number = static_cast<Number>(*value);
    return {};
}

Status readSwitch(const toml::node& node, bool& on) {
    if (!node.is_boolean()) return badInput("it must be true or false");
    on = node.value_or(false);
    return {};
}

Status readPaths(const toml::node& node, std::vector<std::filesystem::path>& paths) {
    if (!node.is_array()) return badInput("it must be a list of paths in quotes");
    for (const toml::node& path : *node.as_array()) {
        if (!path.is_string()) return badInput("it must be a list of paths in quotes");
        if (!paths.emplace_back(path.as_string()->get()).has_root_directory())
            return badInput("each path must be absolute");
    }
    return {};
}

Status readSettings(const toml::node& node, Preferences& preferences) {
    if (!node.is_table()) return badInput("it must be a table");
    scene::Settings scratch;
    const scene::SettingList list = scratch.list();
    for (const auto& [name, value] : *node.as_table()) {
        if (!value.is_string()) return badInput("each line must be like \"capture.fps\" = \"30\"");
        TRY_ASSIGN(const scene::Setting* setting, list.find(name.str()));
        if (!isRemembered(*setting)) return badInput("{} cannot be a preference", setting->name);
        TRY(list.assign(setting->name, value.as_string()->get()));
        preferences.noteChosen(*setting);
    }
    return {};
}

Status readEntry(std::string_view key, const toml::node& node, Preferences& preferences) {
    constexpr Range windowSides{1, limits::pictureSide};
    if (key == "width") return readNumber(node, windowSides, preferences.windowSize.width);
    if (key == "height") return readNumber(node, windowSides, preferences.windowSize.height);
    if (key == "text_scale") return readNumber(node, Preferences::textScales, preferences.textScale);
    if (key == "inspector") return readSwitch(node, preferences.inspectorShown);
    if (key == "inspector_width") return readNumber(node, Preferences::inspectorWidths, preferences.inspectorWidth);
    if (key == "grid_lines") return readSwitch(node, preferences.gridLines);
    if (key == "recent_files") return readPaths(node, preferences.recentFiles);
    if (key == "pattern_folders") return readPaths(node, preferences.patternFolders);
    if (key == "settings") return readSettings(node, preferences);
    if (key != "tab") return badInput("there is no such preference");
    TRY_ASSIGN(const std::size_t tab, choiceAmong("it", node.value_or(std::string()), tabNames));
    preferences.tab = static_cast<Tab>(tab);
    return {};
}

// TOML holds only UTF-8, so a path that is something else is left out.
toml::array listOf(const std::vector<std::filesystem::path>& paths) {
    toml::array list;
    for (const std::filesystem::path& path : paths) {
        if (asUtf8(path.string()) == path.string()) list.push_back(path.string());
    }
    return list;
}

}  // namespace

void Preferences::noteRecent(const std::filesystem::path& file) {
    const std::filesystem::path whole = std::filesystem::absolute(file).lexically_normal();
    std::erase(recentFiles, whole);
    recentFiles.insert(recentFiles.begin(), whole);
    recentFiles.resize(std::min(recentFiles.size(), mostRecentFiles));
}

void Preferences::noteChosen(const scene::Setting& setting) {
    if (isRemembered(setting)) settings[std::string(setting.name)] = setting.format(setting.get());
}

void Preferences::applyTo(scene::Settings& values) const {
    const scene::SettingList list = values.list();
    for (const auto& [name, text] : settings) list.at(name).set(*list.at(name).parse(text));
}

Result<Preferences> readPreferences() {
    constexpr std::size_t mostBytes = 1 << 16;
    Preferences preferences;
    const auto file = os::existingConfigFile(preferencesFile);
    if (!file) return preferences;
    const std::string path = file->string();
    TRY_ASSIGN(const std::string text, readWhole(path, mostBytes));
    try {
        for (const auto& [key, node] : toml::parse(text)) {
            const Status read = readEntry(lowerCase(key.str()), node, preferences);
            if (!read)
                return badInput("{}:{}: {}: {}", path, key.source().begin.line, quote(key.str()),
                                read.error().message);
        }
    } catch (const toml::parse_error& error) {
        return badInput("{}:{}: {}", path, error.source().begin.line, printable(error.description()));
    }
    return preferences;
}

Status writePreferences(const Preferences& preferences) {
    const auto folder = os::configFolder();
    if (!folder) return failure("neither XDG_CONFIG_HOME nor HOME is set");
    toml::table settings;
    for (const auto& [name, value] : preferences.settings) settings.insert(name, value);
    const toml::table table{{"width", preferences.windowSize.width},
                            {"height", preferences.windowSize.height},
                            {"text_scale", preferences.textScale},
                            {"inspector", preferences.inspectorShown},
                            {"inspector_width", preferences.inspectorWidth},
                            {"tab", tabNames.at(static_cast<std::size_t>(preferences.tab))},
                            {"grid_lines", preferences.gridLines},
                            {"recent_files", listOf(preferences.recentFiles)},
                            {"pattern_folders", listOf(preferences.patternFolders)},
                            {"settings", settings}};
    std::ostringstream text;
    text << table << '\n';
    std::error_code ignored;  // If the folder cannot be made, writing fails and says why.
    std::filesystem::create_directories(*folder, ignored);
    return os::writeFile(*folder / preferencesFile, [&text](const ByteSink& sink) { return sink(text.str()); });
}

}  // namespace ember::ui
