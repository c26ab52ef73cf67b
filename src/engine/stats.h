#pragma once

#include "engine/simulation.h"

namespace ember::engine {

// Steps one generation at a time, and writes a CSV line for the present one and for each that follows. If stepping
// fails, the lines so far are complete, and `stepped` says why.
Status writeStats(Simulation& simulation, std::int64_t generations, const ByteSink& sink, Status& stepped);

}  // namespace ember::engine
