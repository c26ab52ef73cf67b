#pragma once

#include "ui/keyframe_editor.h"
#include "ui/library_browser.h"
#include "ui/pace_meter.h"
#include "ui/settings_browser.h"
#include "ui/widgets.h"

namespace ember::ui {

// The controls down the window's left side.
class Panel {
public:
    explicit Panel(Actions& actions) : actions_(actions), settings_(actions.settings().list()) {}

    // In window units.
    static float width();
    void show(const Pace& pace);

private:
    void showTransport();
    void showTimeline();
    void showLook();
    void showTools();
    void showToolOptions();
    void showWorld();
    void showRecording();
    void showPatternInfo();
    void showDevice() const;
    void showTimes(const Pace& pace);
    void showNamed(std::string_view name) const;

    Actions& actions_;
    engine::SettingList settings_;
    CommandField generation_;
    CommandField rule_;
    CommandField size_;
    LibraryBrowser library_;
    SettingsBrowser browser_;
    KeyframeEditor keyframes_;
    std::string preset_ = "choose a look";
    std::optional<engine::History::Span> scrubbed_;
};

}  // namespace ember::ui
