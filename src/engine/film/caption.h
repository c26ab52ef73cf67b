#pragma once

#include "world/simulation.h"

namespace ember::engine {

// Fails if the caption is too long, or has a character that the font lacks.
Status checkCaption(std::string_view caption);
// Fills in {generation}, {population} and {rule}. All other text stays as it is. A population waits for the GPU.
std::string filledCaption(std::string_view caption, const world::Simulation& simulation);

}  // namespace ember::engine
