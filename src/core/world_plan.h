#pragma once

#include "core/files/pattern.h"
#include "core/rules/rule_parser.h"
#include "core/world_spec.h"

namespace ember {

// Of a world whose size nobody has given.
inline constexpr int usualGridSide = 1024;

// What the user asked for. Whatever is left out comes from the pattern, else from the defaults.
struct WorldRequest {
    std::optional<Pattern> pattern;  // Without one, the world is a soup.
    std::optional<RuleSpec> rule;
    std::optional<Extent> size;
    std::optional<Edges> edges;
};

struct WorldPlan {
    WorldSpec spec;
    Point patternOffset;              // From the pattern's own coordinates to the plane.
    bool patternExpectsRoom = false;  // Whether it comes from an unbounded world.
};

// Settles rule, grid and placement. Fails rather than lose a cell.
Result<WorldPlan> planWorld(const WorldRequest& request);

}  // namespace ember
