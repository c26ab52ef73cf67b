#include "engine/framing.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace ember::engine {

Box Framing::focusOf(const world::Provenance& world) const {
    const auto focus = focuses_.find(world.placement);
    return focus == focuses_.end() ? world.patternBounds : focus->second;
}

render::Subject Framing::subject(const world::Simulation& simulation) const {
    const world::Provenance& provenance = simulation.provenance();
    render::Subject subject{.grid = provenance.nominalGrid.moved(leap_),
                            .pattern = focusOf(provenance).moved(leap_),
                            .followOffset = drift_,
                            .isUnbounded = simulation.spec().topology().isUnbounded()};
    // A view never shows more than the subject's grid by itself, and the cells may have outgrown the nominal one.
    constexpr int sidePerBorder = 20;  // The border keeps the outermost cells off the picture's edge.
    const Box framed =
        subject.pattern.padded(std::max(subject.pattern.width, subject.pattern.height) / sidePerBorder);
    if (subject.isUnbounded && !subject.grid.contains(framed)) subject.grid = framed;
    return subject;
}

void Framing::focusOn(const world::Simulation& simulation, const Box& box) {
    focuses_[simulation.provenance().placement] = box;
    stopFollowing();
}

void Framing::fit(const world::Simulation& simulation, render::LookSettings& look) {
    const Box cells = simulation.bounds();
    focusOn(simulation, cells);
    look.flat = {.soupSpan = look.flat.soupSpan};
    if (cells.empty() || look.isFlat()) return;

    look.mapping.scale = std::max(render::scaleToFit(cells), render::closeMappingScale);
    look.mapping.offsetU = 0;
    look.mapping.offsetV = 0;
}

// An alpha-beta filter: it learns the cells' velocity, so that a spaceship neither lags behind nor shakes the view.
void Framing::follow(const world::Simulation& simulation, double generations) {
    constexpr double memoryInGenerations = 16;  // Several periods of the common spaceships.
    constexpr double longestGlide = 64;         // Cells. The view jumps to cells that are further off.

    const Box cells = simulation.bounds();
    constexpr std::int64_t farthestDrift = std::int64_t{1} << 32;
    const Point way = cells.centre() - subject(simulation).centre();
    if (!cells.empty() && std::max(std::abs(way.x), std::abs(way.y)) > farthestDrift) {
        leap_ = leap_ + way;
        drift_ = {};
    }
    const Point corner = cells.corner() - subject(simulation).centre();
    const glm::dvec2 middle = glm::dvec2(corner.x, corner.y) + glm::dvec2(cells.width, cells.height) / 2.0;
    const WorldSpec& spec = simulation.spec();
    // Cells on both sides of a torus's seam have bounds that span the grid, whose middle is far from them.
    const bool mayStraddleSeam =
        spec.topology().wraps() && (2 * cells.width > spec.grid.width || 2 * cells.height > spec.grid.height);

    drift_ += velocity_ * generations;
    if (cells.empty() || mayStraddleSeam) {
        velocity_ = {};
    } else if (glm::distance(middle, drift_) > longestGlide) {
        drift_ = middle;
    } else if (generations > 0) {
        // These two gains make the filter critically damped.
        const double kept = std::exp(-generations / memoryInGenerations);
        const glm::dvec2 error = middle - drift_;
        velocity_ += error * (1 - kept) * (1 - kept) / generations;
        drift_ += error * (1 - kept * kept);
    }
}

void Framing::startGliding(Point shift, glm::dvec2 velocity) {
    drift_ = {shift.x, shift.y};
    velocity_ = velocity;
    isGliding_ = true;
}

void Framing::stopFollowing() {
    isGliding_ = false;
    leap_ = {};
    drift_ = {};
    velocity_ = {};
}

}  // namespace ember::engine
