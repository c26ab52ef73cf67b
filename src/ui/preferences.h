// What the window remembers from one run to the next, in window.toml of the user's configuration folder.
#pragma once

#include <filesystem>

#include "scene/settings.h"

namespace ember::ui {

enum class Tab { Look, Patterns, World, Analyse, Record, Settings };
inline constexpr std::array<std::string_view, 6> tabNames{"look",    "patterns", "world",
                                                          "analyse", "record",   "settings"};

struct Preferences {
    static constexpr Range textScales{0.75, 2};
    static constexpr Range inspectorWidths{300, 720};

    Extent windowSize{1280, 720};  // Before the desktop's scale.
    double textScale = 1;          // Of the whole interface, on top of the desktop's scale.
    bool inspectorShown = true;
    int inspectorWidth = 344;  // Before both scales.
    Tab tab = Tab::Look;
    bool gridLines = true;
    std::vector<std::filesystem::path> recentFiles;  // The latest first.
    std::vector<std::filesystem::path> patternFolders;
    std::map<std::string, std::string> settings;  // By name, as `--set` takes them.

    void noteRecent(const std::filesystem::path& file);
    // For a value that the user has chosen in the window. Only settings that suit a machine are remembered.
    void noteChosen(const scene::Setting& setting);
    void applyTo(scene::Settings& values) const;

    bool operator==(const Preferences&) const = default;
};

// The defaults, if there is no file.
Result<Preferences> readPreferences();
Status writePreferences(const Preferences& preferences);

}  // namespace ember::ui
