#include "ui/toolkit/axis.h"

#include <algorithm>
#include <cmath>

namespace ember::ui {

std::int64_t Axis::valueAt(float place) const {
    const double share = end != start ? (place - start) / (end - start) : 0;
    if (share >= 1) return last;
    return first + std::min<std::int64_t>(std::llround(std::max(share, 0.0) * static_cast<double>(last - first)),
                                          last - first);
}

std::vector<Tick> Axis::ticks() const {
    const float length = std::abs(end - start);
    for (float spacing = scaled(48);; spacing *= 1.5F) {
        std::vector<Tick> found = ticksBetween(first, last, length / spacing);
        if (found.size() < 2 || spacing >= length) return found;
        const float room = std::abs(placeOf(found[1].value) - placeOf(found[0].value));
        // The label at an end is pushed inward by half its width.
        if (1.5F * widthOf(found.back().label, Font::Small) + scaled(6) <= room) return found;
    }
}

void Axis::drawLabel(const Tick& tick, float top, std::string_view unit) const {
    const std::string label = tick.label + std::string(unit);
    const float width = widthOf(label, Font::Small);
    const float left = std::max(std::min(placeOf(tick.value) - width / 2, end - width), start);
    drawText({left, top}, label, colour::dimText, Font::Small);
}

}  // namespace ember::ui
