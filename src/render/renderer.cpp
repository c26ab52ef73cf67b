#include "render/renderer.h"

#include <algorithm>
#include <cmath>

#include "render/classic_view.h"

namespace ember::render {
namespace {

// Makes or drops the pass, and returns `wanted`.
template <class Pass, class... Arguments>
bool keepIf(bool wanted, std::optional<Pass>& pass, Arguments... arguments) {
    if (!wanted) pass.reset();
    if (wanted && !pass) pass.emplace(arguments...);
    return wanted;
}

}  // namespace

FlameView Renderer::flameViewOf(const Shot& shot) {
    if (shot.look.isFlat()) {
        // Here the world is the plane of cells. Flames keep their size among the cells, within reason.
        const glm::dmat3 toClip = glm::dmat3(2, 0, 0, 0, 2, 0, -1, -1, 1) *
                                  glm::inverse(view_.mapping(shot).uvToCells(shot.subject.centre()));
        const double span = shot.flatView().size.y;
        return {{{toClip[0], 0}, {toClip[1], 0}, {0, 0, 1, 0}, {toClip[2].x, toClip[2].y, 0, 1}},
                {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}},
                1,
                static_cast<float>(std::clamp(50 / span, 0.2, 1.5))};
    }
    // The plane faces the camera, a little in front of the scene's axis, where most of the visible surface is.
    const OrbitCamera camera = shot.camera();
    const Lens& lens = camera.lens;
    return {camera.worldToClip,
            {glm::dvec4(lens.right, 0), glm::dvec4(lens.up, 0), glm::dvec4(camera.target - lens.forward, 1)},
            std::max(lens.up.y, 0.25F),
            std::clamp(12 / shot.look.camera.distance, 0.3F, 1.5F)};
}

void Renderer::observe(const Shot& shot) {
    view_.observe(shot);
    if (shot.look.view == View::Classic) return;
    const CellRegion region = view_.mapping(shot).region();
    // On a surface, at most 2048 texels a side. Flat, about one per pixel, and never more than a texture holds.
    const double longest = std::max(region.size.x, region.size.y);
    const double cellsPerTexel =
        shot.look.isFlat() ? std::max(region.size.y / shot.size.height, longest / 16'000) : longest / 2048;
    times_.time("cells", [&] {
        canvas_.update(device_, shot.world, {region, cellsPerTexel, !shot.look.isFlat()}, shot.look.cells);
    });
}

void Renderer::burnPainted(const Shot& shot, int steps) {
    const CellRegion region = view_.mapping(shot).region();
    const double rows =
        std::min(budgetOf(shot.look.quality).heatRows, shot.size.height) * (shot.look.isFlat() ? 1 : 1.5);
    const double scale = std::min(rows / region.size.y, 2048 / region.size.x);
    const Extent texels{static_cast<int>(region.size.x * scale) + 1, static_cast<int>(region.size.y * scale) + 1};
    times_.time("accumulation fire", [&] {
        paintedFire_->run(device_, canvas_, region, texels, steps, shot.look.cells, shot.look.fire);
    });
}

void Renderer::simulate(const Shot& shot, int steps) {
    observe(shot);
    if (!std::exchange(placesAreFresh_, false)) places_.reset();
    const LookSettings& look = shot.look;
    const Budget& budget = budgetOf(look.quality);
    for (int step = 0; step < steps; ++step) view_.step(shot, cellLookOf(shot));

    const FireModel model = look.view == View::Classic ? FireModel::None : look.fire.model;
    if (keepIf(model == FireModel::Accumulation, paintedFire_)) burnPainted(shot, steps);
    if (keepIf(model == FireModel::Fluid, fluidFire_)) {
        const gl::RenderTarget& fuel = fluidFire_->follow(device_, flameViewOf(shot), shot.size, budget);
        times_.time("fuel", [&] { view_.draw(shot, cellLookOf(shot), Output::Fuel, fuel); });
    }
    if (keepIf(look.view != View::Classic && Effects::anyOn(look.effects), ground_, "ground")) {
        ground_->ensure({.format = GL_RGBA32F, .size = gridFor(shot.size, budget.heatRows), .filter = GL_NEAREST});
        times_.time("ground", [&] { view_.draw(shot, cellLookOf(shot), Output::Ground, *ground_); });
    } else {
        effects_ = {};
    }
    for (int step = 0; step < steps; ++step) {
        if (fluidFire_) times_.time("fluid step", [&] { fluidFire_->step(device_, look.fire, shot.stir); });
        if (ground_)
            effects_.forEach(look.effects, [&](auto& effect, const auto& settings) {
                effect.step(effectShotOf(shot), settings);
            });
    }
}

EffectShot Renderer::effectShotOf(const Shot& shot) {
    const LookSettings& look = shot.look;
    return {device_,
            times_,
            CellView::lens(shot),
            shot.size,
            ground_->texture(),
            fluidFire_ ? &fluidFire_->velocity() : nullptr,
            look.fire,
            shot.generationsPerStep(),
            look.stage.light,
            look.stage.floor && !look.isFlat() && look.view != View::Spacetime};
}

CellLook Renderer::cellLookOf(const Shot& shot) const {
    return {device_, canvas_, shot.look.cells, shot.look.fire, paintedFire_ ? &*paintedFire_ : nullptr};
}

const gl::RenderTarget& Renderer::places(const Shot& shot) {
    keepIf(true, places_, "places");
    const bool resized = places_->ensure({.format = GL_RG32F, .size = shot.size, .filter = GL_NEAREST});
    if (!std::exchange(placesAreFresh_, true) || resized)
        view_.draw(shot, cellLookOf(shot), Output::Places, *places_);
    return *places_;
}

std::optional<Point> Renderer::cellAt(const Shot& shot, glm::dvec2 pixel) {
    const glm::dvec2 fromBottom(pixel.x, shot.size.height - pixel.y);
    if (shot.look.isFlat()) return view_.mapping(shot).cellAt(fromBottom / glm::dvec2(toVector(shot.size)));
    const glm::ivec2 texel(glm::floor(fromBottom));
    if (!Box::at({}, shot.size).contains({texel.x, texel.y, 1, 1})) return std::nullopt;
    glm::vec2 uv(nowhere);
    places(shot).bind();
    glReadPixels(texel.x, texel.y, 1, 1, GL_RG, GL_FLOAT, &uv.x);
    if (!(glm::length(uv) < nowhere)) return std::nullopt;
    return view_.mapping(shot).cellAt(uv);
}

void Renderer::drawMark(const Shot& shot, const Mark& mark, const gl::RenderTarget& picture) {
    const gl::Texture* uv = shot.look.isFlat() ? nullptr : &places(shot).texture();
    picture.bind();
    marks_.draw(device_, mark, view_.mapping(shot), uv, shot.world.spec());
}

void Renderer::drawLit(const Shot& shot) {
    const LookSettings& look = shot.look;
    const Budget& budget = budgetOf(look.quality);
    scene_->ensure({.size = shot.size});
    times_.time(look.isFlat()                  ? "flat view"
                : look.view == View::Spacetime ? "spacetime"
                                               : "surface",
                [&] { view_.draw(shot, cellLookOf(shot), Output::Light, *scene_); });
    scene_->bind();
    if (fluidFire_) times_.time("flames", [&] { fluidFire_->draw(device_, look.fire); });

    if (ground_)
        effects_.forEach(look.effects,
                         [&](auto& effect, const auto& settings) { effect.draw(effectShotOf(shot), settings); });

    const gl::Texture* light = &scene_->texture();
    const gl::Texture* glow = nullptr;
    if (keepIf(look.focus.blur > 0 && !look.isFlat(), depthOfField_)) {
        times_.time("depth of field", [&] {
            light = &depthOfField_->run(device_, *light, look.camera.distance, budget.focusTaps, look.focus);
        });
    }
    if (keepIf(look.bloom.strength > 0, bloom_))
        times_.time("bloom", [&] { glow = &bloom_->run(device_, *light, budget.bloomRows, look.bloom); });
    picture_.bind();
    const auto frame = static_cast<unsigned>(std::llround(shot.seconds / fireStep));
    times_.time("finish",
                [&] { drawFinish(device_, *light, glow, look.bloom.strength, frame, look.finish, shot.linear); });
}

const gl::RenderTarget& Renderer::draw(const Shot& shot) {
    picture_.ensure({.format = static_cast<GLenum>(shot.linear ? GL_RGBA16F : GL_RGBA8), .size = shot.size});
    if (keepIf(shot.look.view != View::Classic, scene_, "scene")) {
        drawLit(shot);
    } else {
        depthOfField_.reset();
        bloom_.reset();
        times_.time("classic view", [&] { drawClassicView(device_, shot.world, shot.flatView(), picture_); });
    }
    const gl::RenderTarget* result = &picture_;
    if (keepIf(shot.look.filters != FilterSettings{} && !shot.linear, filters_))
        times_.time("filters", [&] { result = &filters_->run(device_, picture_, shot.look.filters); });
    return *result;
}

void Renderer::forget() {
    canvas_.forget();
    paintedFire_.reset();
    fluidFire_.reset();
    effects_ = {};
    view_.forget();
}

}  // namespace ember::render
