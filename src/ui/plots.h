#pragma once

#include "engine/vitals.h"

namespace ember::ui {

// Population, births and deaths over the last frames.
void showPlots(const engine::Vitals& vitals);

}  // namespace ember::ui
