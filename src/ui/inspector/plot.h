#pragma once

#include <span>

#include "sim/census.h"
#include "ui/toolkit/drawing.h"

namespace ember::ui {

struct Series {
    std::string_view name;
    std::int64_t sim::Census::*count;
    ImU32 ink;
};

// Plots counts against generations, with both axes numbered. Above it is a readout of the sample under the pointer,
// or else of the last. There must be some samples. Returns the generation that is clicked, if one is.
std::optional<std::int64_t> showPlot(std::span<const sim::Census> samples, std::span<const Series> series,
                                     float height);

}  // namespace ember::ui
