// Frames the plain view tightly round a pattern, as for a clip in a forum.
#pragma once

#include "engine/engine.h"
#include "engine/film/render_plan.h"

namespace ember::engine {

// False unless the view is the plain one, and nothing else has framed it.
bool wantsCrop(const Engine& engine, const RenderPlan& plan);

// The box round the cells of the next so many generations, with a margin. With a `velocity`, in cells per
// generation, the box is one that moves along at it.
Result<Box> cropRound(const world::Simulation& simulation, std::int64_t generations, glm::dvec2 velocity = {});

// Shows these cells above the caption, and if the plan's size is open, makes that fit them. Does nothing if they
// are too many to be told apart.
void cropTo(const Box& cells, Engine& engine, RenderPlan& plan);

}  // namespace ember::engine
