#pragma once

#include <cstdint>

#include "core/rules/rule.h"

namespace ember {

// The density of the soups that `surprisingRule` tries.
inline constexpr double surpriseDensity = 0.4;

// Tries random rules on a small soup, until one keeps it moderately active: not empty, still, flickering
// or chaotic.
Rule surprisingRule(std::uint64_t seed);

}  // namespace ember
