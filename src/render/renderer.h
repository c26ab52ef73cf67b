#pragma once

#include "render/cell_view.h"

namespace ember::render {

// Runs the passes in order. A pass that is switched off does not exist, and so takes neither time nor memory.
class Renderer {
public:
    explicit Renderer(gl::Device& device) : device_(device) { times_.waits = device.info().software; }

    // Notes the world's present generation, for ages, trails and the space-time volume.
    void observe(const Shot& shot);
    // Observes, then moves mesh, fire and effects on by so many fixed steps.
    void simulate(const Shot& shot, int steps);
    // After `simulate`. The result is sRGB or linear as the shot asks, and valid until the next call.
    const gl::RenderTarget& draw(const Shot& shot);
    // For a new world.
    void forget();
    void forgetAges() { canvas_.forget(); }

    // After `simulate`: the cell that shows at a pixel, counted from the top left. Empty where no surface is.
    std::optional<Point> cellAt(const Shot& shot, glm::dvec2 pixel);
    // Over a picture that `draw` returned.
    void drawMark(const Shot& shot, const Mark& mark, const gl::RenderTarget& picture);

    CellView& view() { return view_; }
    const CellView& view() const { return view_; }
    const Effects& effects() const { return effects_; }
    PassTimes& times() { return times_; }
    // The last picture's linear light, before the finish.
    const gl::Texture& light() const { return scene_->texture(); }

private:
    CellLook cellLookOf(const Shot& shot) const;
    FlameView flameViewOf(const Shot& shot);
    EffectShot effectShotOf(const Shot& shot);
    const gl::RenderTarget& places(const Shot& shot);
    void burnPainted(const Shot& shot, int steps);
    void drawLit(const Shot& shot);

    gl::Device& device_;
    PassTimes times_;
    CellCanvas canvas_;
    CellView view_{device_, times_};
    std::optional<AccumulationFire> paintedFire_;
    std::optional<FluidFire> fluidFire_;
    std::optional<gl::RenderTarget> ground_;
    Effects effects_;
    std::optional<DepthOfFieldPass> depthOfField_;
    std::optional<BloomPass> bloom_;
    std::optional<FilterPass> filters_;
    std::optional<gl::RenderTarget> scene_;
    gl::RenderTarget picture_{"picture"};
    std::optional<gl::RenderTarget> places_;
    bool placesAreFresh_ = false;
    MarkPass marks_;
};

}  // namespace ember::render
