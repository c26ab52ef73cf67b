#pragma once

#include <memory>
#include <optional>

#include "world/stencil.h"

namespace ember::world {

// Names a world from the time it is opened. Steps and edits keep it.
enum class WorldId : std::uint64_t { None };
// Names a world from one edit to the next. Steps keep it. (sim::Revision changes with every step too.)
enum class EditId : std::uint64_t { None };

// A random fill. The same seed gives the same cells.
struct Soup {
    std::int64_t seed = 0;
    double density = 0;
};

// Where a world came from and what has been done to it. Stepping changes none of this.
struct Provenance {
    WorldId world = WorldId::None;
    EditId edit = EditId::None;
    std::shared_ptr<const PatternInfo> info = std::make_shared<PatternInfo>();

    Box nominalGrid;    // The grid as it was opened or last resized. A grid that grows leaves this as it is.
    Box patternBounds;  // Where the pattern was placed. Empty for a soup.
    EditId placement = EditId::None;  // The opening, or the last resize that moved the cells.

    // Null unless a title has been placed, and its cells have not been edited since.
    std::shared_ptr<const Stencil> stencil;

    std::optional<Soup> soup;       // Set while the world is a soup that has only been stepped.
    bool isRandom = false;          // A soup that nobody has drawn on, whatever its rule and size have become.
    bool expectsOpenSpace = false;  // A pattern from an unbounded world, which the grid's edges could disturb.

    // The opening's EditId has the same number as the WorldId.
    bool hasBeenMoved() const { return static_cast<std::uint64_t>(placement) != static_cast<std::uint64_t>(world); }
};

}  // namespace ember::world
