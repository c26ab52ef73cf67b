#pragma once

#include "bench/benchmark.h"

namespace ember::bench {

// An SVG of generations per second against grid size, on logarithmic axes, with one line per kernel.
std::string chartOf(const std::vector<Measurement>& results, std::string_view renderer);

}  // namespace ember::bench
