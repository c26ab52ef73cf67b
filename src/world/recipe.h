#pragma once

#include "core/world_plan.h"
#include "world/provenance.h"

namespace ember::world {

// Everything that is needed to build a world. It has been checked, and needs no GL context.
struct Recipe {
    WorldPlan plan;
    std::optional<Pattern> pattern;
    Soup soup;  // Fills the grid if there is no pattern.
    std::shared_ptr<const Stencil> stencil;
    // Is asked while a large pattern is laid out. Once it has said no it must keep saying so, and no world is
    // built.
    std::function<bool()> mayGoOn = [] { return true; };

    static Result<Recipe> of(const WorldRequest& request, Soup soup) {
        TRY_ASSIGN(WorldPlan plan, planWorld(request));
        return Recipe{.plan = std::move(plan), .pattern = request.pattern, .soup = soup};
    }
};

}  // namespace ember::world
