#pragma once

#include "engine/engine.h"
#include "engine/film/render_plan.h"

namespace ember::engine {

inline constexpr std::int64_t generationsSearchedForLoop = 20'000;

// The frames that a loop needs before its first.
struct LoopLeadIn {
    int unseen = 0;  // For fire and trails to settle in.
    int faded = 0;   // The last of those, which the loop's end fades into, because fire never repeats.
};

// Steps the world until it repeats, or at least what is in view does. Then changes the settings, and what the plan
// leaves open, so that the film holds a whole number of periods.
Result<LoopLeadIn> fitLoop(Engine& engine, RenderPlan& plan);

}  // namespace ember::engine
