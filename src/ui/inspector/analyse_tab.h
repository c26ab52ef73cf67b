#pragma once

#include "ui/pace_meter.h"
#include "ui/toolkit/thumbnail.h"
#include "ui/ui_state.h"

namespace ember::ui {

// The census, the plots, and where the time of a frame goes.
class AnalyseTab {
public:
    void show(UiState& state, const Pace& pace);

private:
    void showCensus(UiState& state);
    void showObjects(UiState& state, const world::ObjectCensus& census);
    void showObject(UiState& state, const world::ObjectCount& object, std::int64_t lifespan);
    void showPlots(UiState& state);

    bool plotsWholeRun_ = true;
    std::map<std::string, std::optional<Thumbnail>> pictures_;  // By apgcode.
};

}  // namespace ember::ui
