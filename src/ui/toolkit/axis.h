#pragma once

#include "ui/number_text.h"
#include "ui/toolkit/drawing.h"

namespace ember::ui {

// Lays whole numbers out between two places on the screen. `last` must be above `first`.
struct Axis {
    std::int64_t first = 0;
    std::int64_t last = 1;
    float start = 0;
    float end = 1;

    float placeOf(std::int64_t value) const {
        const double share = static_cast<double>(value - first) / static_cast<double>(last - first);
        return start + static_cast<float>(share) * (end - start);
    }
    std::int64_t valueAt(float place) const;
    // As many as have room for their labels side by side.
    std::vector<Tick> ticks() const;
    // A tick's label, centred on it as far as the ends allow.
    void drawLabel(const Tick& tick, float top, std::string_view unit = {}) const;
};

}  // namespace ember::ui
