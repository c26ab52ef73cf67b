#pragma once

#include "ui/inspector/analyse_tab.h"
#include "ui/inspector/look_tab.h"
#include "ui/inspector/patterns_tab.h"
#include "ui/inspector/record_tab.h"
#include "ui/inspector/world_tab.h"

namespace ember::ui {

// The tabs down the right side of the window.
class Inspector {
public:
    void show(UiState& state, const Pace& pace, const Rect& place);

private:
    LookTab look_;
    PatternsTab patterns_;
    WorldTab world_;
    AnalyseTab analyse_;
    RecordTab record_;
};

}  // namespace ember::ui
