#pragma once

#include <map>

#include "render/look_settings.h"
#include "world/simulation.h"

namespace ember::engine {

// What the views centre on. It is no part of the world, so stepping back or undoing an edit leaves the view alone.
class Framing {
public:
    render::Subject subject(const world::Simulation& simulation) const;
    // The box that the views centre on in this world, which may be an earlier one. Empty for the whole grid.
    Box focusOf(const world::Provenance& world) const;

    // Centres on this box from now on, and not on where the pattern was placed. An empty box means the whole grid.
    void focusOn(const world::Simulation& simulation, const Box& box);
    // Centres on the cells as they are now, and zooms so that all of them show.
    void fit(const world::Simulation& simulation, render::LookSettings& look);

    // Moves along with the middle of the cells, which have been stepped by so many generations. Waits for the GPU.
    void follow(const world::Simulation& simulation, double generations);
    // Moves at a velocity that is known, in cells per generation.
    void startGliding(Point shift, glm::dvec2 velocity);
    bool isGliding() const { return isGliding_; }
    void glide(double generations) { drift_ += velocity_ * generations; }
    // Ends a glide too.
    void stopFollowing();

private:
    // By `Provenance::placement`. A focus is of no use once the cells have been moved or replaced, but undo can
    // bring them back.
    std::map<world::EditId, Box> focuses_;
    Point leap_;              // Moves the subject to cells that are too far off for `drift_` to be exact.
    glm::dvec2 drift_{0};     // From the subject's centre to the cells that are being followed.
    glm::dvec2 velocity_{0};  // Theirs, in cells per generation.
    bool isGliding_ = false;
};

}  // namespace ember::engine
