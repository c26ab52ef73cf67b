#include "engine/film/zoom_out.h"

#include <glm/common.hpp>

#include "hashlife/tree_reading.h"

namespace ember::engine {
namespace {

// Zooming looks even when each second multiplies the span by the same factor. It starts and ends gently.
double zoomedBetween(double first, double last, double share) {
    return first * std::pow(last / first, glm::smoothstep(0.0, 1.0, share));
}

// A cell near the middle that is about to change, so that there is fire to see. Blinkers count only if nothing
// else moves.
Result<Point> livelyCellOf(const world::Simulation& simulation) {
    const Point middle = simulation.bounds().centre();
    TRY_ASSIGN(const hashlife::Tree now, simulation.cells().tree());
    for (const int generations : {2, 1}) {
        TRY_ASSIGN(world::Simulation later, simulation.fork());
        TRY(later.advance(generations));
        TRY_ASSIGN(const hashlife::Tree then, later.cells().tree());
        const hashlife::Tree born = then.copiedInto(now.store()).without(now);
        if (born.root() != 0) return hashlife::cellNear(born, middle);
    }
    return now.root() != 0 ? hashlife::cellNear(now, middle) : middle;
}

}  // namespace

Result<ZoomOut> ZoomOut::plan(const Engine& engine, Extent picture, double seconds) {
    ZoomOut zoom;
    const render::Subject subject = engine.viewport().subject();
    if (subject.isUnbounded) {
        TRY(zoom.planUnbounded(engine, picture, seconds));
        return zoom;
    }
    // The subject's centre stays in the middle, and the whole grid shows round it.
    const Point offCentre = subject.centre() - subject.grid.centre();
    const Box around{.width = subject.grid.width + 2 * std::abs(offCentre.x),
                     .height = subject.grid.height + 2 * std::abs(offCentre.y)};
    zoom.lastSpan_ = std::min(render::spanToFit(around, picture), render::widestSpanOfGrid);
    return zoom;
}

Status ZoomOut::planUnbounded(const Engine& engine, Extent picture, double seconds) {
    constexpr double spanOfSingleCells = 16;
    constexpr double roomFactor = 1.15;
    const auto spanOf = [&](const Box& cells) {
        return std::clamp(roomFactor * render::spanToFit(cells, picture), 2 * spanOfSingleCells,
                          render::widestSpan);
    };
    const world::Simulation& simulation = engine.simulation();
    const scene::Settings& settings = engine.settings();
    isUnbounded_ = true;
    firstSpan_ = spanOfSingleCells;
    firstSpeed_ = settings.time.speed;
    spanOfPattern_ = spanOf(simulation.bounds());

    constexpr int samples = 1000;
    double generations = 0;
    for (int i = 0; i < samples; ++i) generations += speedAt((i + 0.5) / samples) * seconds / samples;
    TRY_ASSIGN(world::Simulation atEnd, simulation.fork());
    if (!settings.time.paused) TRY(atEnd.advance(Accumulator().add(generations)));
    const Box whole = atEnd.bounds().united(simulation.bounds());
    lastSpan_ = spanOf(whole);

    const render::CellRegion unmoved = render::flatRegion({.span = 1}, engine.viewport().subject(), picture);
    const auto placeOf = [&unmoved](Point cell) { return -(unmoved.cornerFrom(cell) + unmoved.size / 2.0); };
    TRY_ASSIGN(const Point start, livelyCellOf(simulation));
    firstPlace_ = placeOf(start);
    lastPlace_ = placeOf(whole.centre());
    return {};
}

double ZoomOut::spanAt(double share) const {
    return zoomedBetween(firstSpan_, lastSpan_, share);
}

// Larger things take longer to do something, and by more than their size: a metapixel of 2,048 cells takes 35,328
// generations.
double ZoomOut::speedAt(double share) const {
    constexpr double spanAtFirstSpeed = 64;
    constexpr double exponent = 1.3;
    const double span = zoomedBetween(firstSpan_, spanOfPattern_, share);
    return std::min(firstSpeed_ * std::pow(std::max(span / spanAtFirstSpeed, 1.0), exponent), scene::fastestSpeed);
}

void ZoomOut::apply(double share, scene::Settings& settings) const {
    render::FlatSettings& flat = settings.look.flat;
    flat.span = spanAt(share);
    if (!isUnbounded_) return;
    // Moving in proportion to the span keeps the first cell at one place in the picture.
    const glm::dvec2 place = glm::mix(firstPlace_, lastPlace_, (flat.span - firstSpan_) / (lastSpan_ - firstSpan_));
    flat.x = place.x;
    flat.y = place.y;
    settings.time.speed = speedAt(share);
}

}  // namespace ember::engine
