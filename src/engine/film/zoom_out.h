#pragma once

#include "engine/engine.h"

namespace ember::engine {

// The camera move of `render --zoom-out`. On a bounded world it goes from the middle cell to the whole grid. On an
// unbounded one it starts on cells that are changing, speeds the world up, and ends on all that there then is.
class ZoomOut {
public:
    // It may step a fork of the world, to see how large that will become.
    static Result<ZoomOut> plan(const Engine& engine, Extent picture, double seconds);

    // `share` of the time has passed, from 0 to 1.
    void apply(double share, scene::Settings& settings) const;

private:
    double spanAt(double share) const;
    double speedAt(double share) const;
    Status planUnbounded(const Engine& engine, Extent picture, double seconds);

    double firstSpan_ = render::narrowestSpan;
    double lastSpan_ = 0;
    // The rest is for an unbounded world. The places are as `flat.x` and `flat.y`.
    bool isUnbounded_ = false;
    glm::dvec2 firstPlace_{0};
    glm::dvec2 lastPlace_{0};
    double firstSpeed_ = 0;
    double spanOfPattern_ = 0;  // As it starts.
};

}  // namespace ember::engine
