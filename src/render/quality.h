#pragma once

#include <algorithm>
#include <array>

#include "core/geometry.h"

namespace ember::render {

enum class Quality { Low, Medium, High };

// What one level of the `view.quality` setting spends.
struct Budget {
    int samples;   // Per pixel, at a surface's edges.
    int segments;  // Along a patch of the teapot.
    int flowRows;  // Of the fluid's velocity grid.
    int heatRows;  // Of either fire's heat.
    int pressureIterations;
    int bloomRows;
    int focusTaps;
    bool reflections;  // In the floor.
};

// A grid of the picture's shape, with at most so many rows.
inline Extent gridFor(Extent picture, int rows) {
    rows = std::clamp(picture.height, 8, rows);
    return {std::clamp(rows * picture.width / picture.height, 8, 4 * rows), rows};
}

inline const Budget& budgetOf(Quality quality) {
    static constexpr std::array<Budget, 3> budgets{{
        {1, 10, 64, 180, 10, 90, 12, false},
        {4, 16, 112, 360, 16, 180, 24, true},
        {4, 24, 160, 640, 20, 360, 48, true},
    }};
    return budgets.at(static_cast<std::size_t>(quality));
}

}  // namespace ember::render
