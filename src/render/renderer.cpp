#include "render/renderer.h"

#include <algorithm>
#include <cmath>

#include "render/classic_view.h"
#include "render/shapes.h"
#include "render/teapot.h"

namespace ember::render {
namespace {

// Makes or drops the pass, and returns `wanted`.
template <class Pass, class... Arguments>
bool keepIf(bool wanted, std::optional<Pass>& pass, Arguments... arguments) {
    if (!wanted) pass.reset();
    if (wanted && !pass) pass.emplace(arguments...);
    return wanted;
}

Mesh builtInMesh(View view, int segments) {
    switch (view) {
        case View::Plane: return planeMesh(segments);
        case View::Sphere: return sphereMesh(segments);
        case View::Torus: return torusMesh(segments);
        default: return teapotMesh(segments);
    }
}

bool showsHexagons(const Shot& shot) {
    return shot.world.spec().rule.neighbours == Neighbours::Hexagonal && shot.look.view != View::Classic;
}

}  // namespace

void Renderer::setMesh(std::shared_ptr<const Mesh> mesh) {
    userMesh_ = std::move(mesh);
    surface_.reset();
}

SurfacePass& Renderer::surface(const Shot& shot) {
    const std::pair wanted(shot.look.view, shot.look.quality);
    if (std::exchange(surfaceIsFor_, wanted) != wanted || !surface_) {
        const bool users = shot.look.view == View::Mesh && userMesh_;
        surface_.emplace(device_,
                         users ? *userMesh_ : builtInMesh(shot.look.view, budgetOf(shot.look.quality).segments));
    }
    return *surface_;
}

CellMapping Renderer::mappingOf(const Shot& shot) {
    const LookSettings& look = shot.look;
    if (look.isFlat())
        return CellMapping::onScreen(flatRegion(look.flat, shot.subject, shot.size), {look.flat.x, look.flat.y},
                                     showsHexagons(shot) ? shot.world.spec().rule : Rule{});
    return CellMapping::onSurface(look.mapping, surface(shot).uvBox(look.mapping.kind), shot.world.spec(),
                                  shot.subject.centre(), shot.subject.drift, shot.seconds);
}

FlameView Renderer::flameViewOf(const Shot& shot) {
    if (shot.look.isFlat()) {
        // Here the world is the plane of cells. Flames keep their size among the cells, within reason.
        const glm::dmat3 toClip = glm::dmat3(2, 0, 0, 0, 2, 0, -1, -1, 1) *
                                  glm::inverse(mappingOf(shot).uvToCells(shot.subject.centre()));
        const double span = flatRegion(shot.look.flat, shot.subject, shot.size).size.y;
        return {{{toClip[0], 0}, {toClip[1], 0}, {0, 0, 1, 0}, {toClip[2].x, toClip[2].y, 0, 1}},
                {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}},
                1,
                static_cast<float>(std::clamp(50 / span, 0.2, 1.5))};
    }
    // The plane faces the camera, a little in front of the scene's axis, where most of the visible surface is.
    const OrbitCamera camera(shot.look.camera, shot.seconds, shot.size);
    const glm::vec3 back = glm::normalize(camera.eye - camera.target);
    const glm::vec3 right = glm::normalize(glm::cross({0, 1, 0}, back));
    const glm::vec3 up = glm::cross(back, right);
    return {camera.worldToClip,
            {glm::dvec4(right, 0), glm::dvec4(up, 0), glm::dvec4(camera.target + back, 1)},
            std::max(up.y, 0.25F),
            std::clamp(12 / shot.look.camera.distance, 0.3F, 1.5F)};
}

void Renderer::observe(const Shot& shot) {
    if (shot.look.view == View::Classic) return;
    const CellRegion region = mappingOf(shot).region();
    // On a surface, at most 2048 texels a side. Flat, about one per pixel, and never more than a texture holds.
    const double longest = std::max(region.size.x, region.size.y);
    const double cellsPerTexel =
        shot.look.isFlat() ? std::max(region.size.y / shot.size.height, longest / 16'000) : longest / 2048;
    times_.time("cells", [&] {
        canvas_.update(device_, shot.world, {region, cellsPerTexel, !shot.look.isFlat()}, shot.look.cells);
    });
}

void Renderer::burnPainted(const Shot& shot, int steps) {
    const CellRegion region = mappingOf(shot).region();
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
    if (shot.look.isFlat()) surface_.reset();
    const FireModel model = shot.look.view == View::Classic ? FireModel::None : shot.look.fire.model;
    if (keepIf(model == FireModel::Accumulation, paintedFire_)) burnPainted(shot, steps);
    if (!keepIf(model == FireModel::Fluid, fluidFire_)) return;
    times_.time("fuel", [&] {
        drawCells(shot, fluidFire_->follow(device_, flameViewOf(shot), shot.size, budgetOf(shot.look.quality)),
                  true);
    });
    for (int step = 0; step < steps; ++step)
        times_.time("fluid step", [&] { fluidFire_->step(device_, shot.look.fire, shot.stir); });
}

CellLook Renderer::cellLookOf(const Shot& shot) const {
    return {device_, canvas_, shot.look.cells, shot.look.fire, paintedFire_ ? &*paintedFire_ : nullptr};
}

SurfaceShot Renderer::surfaceShotOf(const Shot& shot) {
    const LookSettings& look = shot.look;
    return {cellLookOf(shot), OrbitCamera(look.camera, shot.seconds, shot.size),
            look.material,    look.mapping,
            look.stage,       mappingOf(shot).uvToCanvas(canvas_)};
}

void Renderer::drawCells(const Shot& shot, const gl::RenderTarget& target, bool fuel) {
    if (shot.look.isFlat()) {
        const Box& grid = shot.world.spec().grid;
        target.bind();
        return cellLookOf(shot)
            .program({"render/flat_view.frag"}, fuel)
            .set("screenToCanvas", mappingOf(shot).uvToCanvas(canvas_))
            .set("gridBox", glm::vec4(canvas_.texelAt(grid.corner(), {}),
                                      canvas_.texelAt(grid.corner(), {grid.width, grid.height})))
            .drawFullScreen();
    }
    if (fuel) return surface(shot).drawFuel(surfaceShotOf(shot), target);
    surface(shot).draw(surfaceShotOf(shot), budgetOf(shot.look.quality), target);
}

const gl::RenderTarget& Renderer::places(const Shot& shot) {
    keepIf(true, places_, "places");
    const bool resized = places_->ensure({.format = GL_RG32F, .size = shot.size, .filter = GL_NEAREST});
    if (!std::exchange(placesAreFresh_, true) || resized) surface(shot).drawPlaces(surfaceShotOf(shot), *places_);
    return *places_;
}

std::optional<Point> Renderer::cellAt(const Shot& shot, glm::dvec2 pixel) {
    const glm::dvec2 fromBottom(pixel.x, shot.size.height - pixel.y);
    if (shot.look.isFlat())
        return mappingOf(shot).cellAt(fromBottom / glm::dvec2(toVector(shot.size)), showsHexagons(shot));
    const glm::ivec2 texel(glm::floor(fromBottom));
    if (!Box::at({}, shot.size).contains({texel.x, texel.y, 1, 1})) return std::nullopt;
    glm::vec2 uv(nowhere);
    places(shot).bind();
    glReadPixels(texel.x, texel.y, 1, 1, GL_RG, GL_FLOAT, &uv.x);
    if (!(glm::length(uv) < nowhere)) return std::nullopt;
    return mappingOf(shot).cellAt(uv, showsHexagons(shot));
}

void Renderer::drawMark(const Shot& shot, const Mark& mark, const gl::RenderTarget& picture) {
    const gl::Texture* uv = shot.look.isFlat() ? nullptr : &places(shot).texture();
    picture.bind();
    marks_.draw(device_, mark, mappingOf(shot), uv, shot.world.spec(), showsHexagons(shot));
}

void Renderer::drawLit(const Shot& shot) {
    const LookSettings& look = shot.look;
    const Budget& budget = budgetOf(look.quality);
    scene_->ensure({.size = shot.size});
    times_.time(look.isFlat() ? "flat view" : "surface", [&] { drawCells(shot, *scene_, false); });
    scene_->bind();
    if (fluidFire_) times_.time("flames", [&] { fluidFire_->draw(device_, look.fire); });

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
        times_.time("classic view", [&] {
            drawClassicView(device_, shot.world, flatRegion(shot.look.flat, shot.subject, shot.size), picture_);
        });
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
}

}  // namespace ember::render
