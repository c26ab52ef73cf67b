#pragma once

#include <array>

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

inline const Budget& budgetOf(Quality quality) {
    static constexpr std::array<Budget, 3> budgets{{
        {1, 10, 64, 180, 10, 90, 12, false},
        {4, 16, 112, 360, 16, 180, 24, true},
        {4, 24, 160, 640, 20, 360, 48, true},
    }};
    return budgets.at(static_cast<std::size_t>(quality));
}

}  // namespace ember::render
