#pragma once

#include <set>

#include "ui/actions.h"
#include "ui/widgets.h"

namespace ember::ui {

struct Pace {
    double frameSeconds = 0;
    double generationsPerSecond = 0;
};

// The controls down the window's left side.
class Panel {
public:
    Panel(engine::Engine& engine, Actions& actions);

    // In window units.
    static float width();
    void show(const Pace& pace);

private:
    void showTransport();
    void showStatus(const Pace& pace);
    void showWorld();
    void showBuiltIns();
    void showPatternInfo();
    void showSettingGroups();
    void showNamed(std::string_view name);

    engine::Engine& engine_;
    Actions& actions_;
    engine::SettingList settings_;
    std::set<std::string_view> shownOnTop_;
    CommandField rule_;
    CommandField size_;
};

}  // namespace ember::ui
