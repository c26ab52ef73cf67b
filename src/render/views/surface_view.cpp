#include "render/views/surface_view.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "gl/state.h"
#include "render/geometry/shapes.h"
#include "render/geometry/teapot.h"
#include "render/pass_scope.h"

namespace ember::render {
namespace {

// Only this copy is turned. A scene keeps the mesh as its file had it, so opening the scene does not turn it twice.
Mesh upright(Mesh mesh, UpAxis up) {
    if (up == UpAxis::Z) mesh.turnZUp();
    return mesh;
}

Mesh surfaceMeshOf(const LookSettings& look, const Mesh* userMesh) {
    const int segments = profileOf(look.quality).segments;
    switch (look.view) {
        case ViewKind::Plane: return planeMesh(segments);
        case ViewKind::Sphere: return sphereMesh(segments);
        case ViewKind::Torus: return torusMesh(segments);
        case ViewKind::Klein: return kleinBottleMesh(segments);
        case ViewKind::Cloth: return Cloth::sheetOf(look.cloth);
        case ViewKind::Wave: return Wave::sheetOf(segments);
        case ViewKind::Mesh: return userMesh != nullptr ? upright(*userMesh, look.meshUp) : teapotMesh(segments);
        default: return teapotMesh(segments);
    }
}

bool fitsBottle(const FrameInputs& inputs) {
    return inputs.look.view == ViewKind::Klein && inputs.look.mapping.kind == Mapping::Continuous &&
           inputs.world.spec().edges.kind == Edges::Klein;
}

std::optional<Mesh> propMeshOf(const LookSettings& look) {
    if (look.view != ViewKind::Cloth) return std::nullopt;
    return Cloth::propOf(look.cloth, profileOf(look.quality).segments);
}

}  // namespace

SurfaceView::SurfaceView(gl::Device& device, const LookSettings& look, const Mesh* userMesh)
    : MeshView(device, surfaceMeshOf(look, userMesh), propMeshOf(look)), shape_(shapeOf(look)) {
    if (look.view == ViewKind::Cloth) cloth_ = std::make_unique<Cloth>(look.cloth);
    if (look.view == ViewKind::Wave) wave_ = std::make_unique<Wave>(profileOf(look.quality).segments);
}

SurfaceView::Shape SurfaceView::shapeOf(const LookSettings& look) {
    return {.kind = look.view,
            .meshUp = look.meshUp,
            .quality = look.quality,
            .clothOver = look.cloth.over,
            .clothPins = look.cloth.pins};
}

CellMapping SurfaceView::mapping(const FrameInputs& inputs) const {
    const WorldSpec& world = inputs.world.spec();
    MappingSettings settings = inputs.look.mapping;
    if (!inputs.world.isUnbounded()) settings.scale = std::min(settings.scale, double{limits::gridSide});
    if (fitsBottle(inputs))
        return CellMapping::onKleinBottle(world, settings, uvBox(settings.kind), inputs.seconds);
    return CellMapping::onSurface({.settings = settings,
                                   .box = uvBox(inputs.look.mapping.kind),
                                   .grid = inputs.grid(),
                                   .centre = inputs.subject.centre(),
                                   .shift = inputs.subject.followOffset,
                                   .seconds = inputs.seconds,
                                   .hexagons = world.rule.neighbours == Neighbours::Hexagonal});
}

float SurfaceView::hemWidth(const FrameInputs& inputs) const {
    constexpr double hemCells = 4;
    constexpr double widestHem = 0.03;
    const MappingSettings& settings = inputs.look.mapping;
    const bool isRound = shape_.kind == ViewKind::Teapot || shape_.kind == ViewKind::Sphere ||
                         shape_.kind == ViewKind::Torus || shape_.kind == ViewKind::Klein;
    const bool goesRound = settings.kind == Mapping::Cylindrical || settings.kind == Mapping::Spherical ||
                           (settings.kind == Mapping::Continuous && isRound);
    const WorldSpec& world = inputs.world.spec();
    const bool closes = world.topology().wraps() && settings.rotation == 0 &&
                        std::fmod(settings.scale, static_cast<double>(world.grid.width)) == 0;
    if (!goesRound || closes || fitsBottle(inputs) || settings.wholeGrid || settings.checker) return 0;
    return static_cast<float>(std::min(hemCells / settings.scale, widestHem));
}

Bounds SurfaceView::bounds(const LookSettings& look) const {
    const Bounds atRest = MeshView::bounds(look);
    if (cloth_) return atRest.united(cloth_->range());
    return wave_ ? atRest.padded({0, Wave::highestCrest(look.wave), 0}) : atRest;
}

void SurfaceView::step(const Frame& frame, const CellCanvas& canvas) {
    if (cloth_) cloth_->step(frame, mesh());
    if (wave_) wave_->step(frame, canvas, mapping(frame), mesh());
    if (cloth_ || wave_) noteMeshMoved();
}

void SurfaceView::draw(const Frame& frame, const CellShading& cells, const gl::RenderTarget& target) {
    const PassScope pass(frame.times, "surface");
    chooseMultisampling(frame);
    if (floor_ && !floor_->isUpToDate(frame.device)) floor_.reset();
    // A prop casts the shadow in place of the cloth, which moves.
    if (hasFloor(frame.look) && !floor_) floor_.emplace(frame.device, prop() ? *prop() : mesh());
    const gl::Texture* glow =
        hasFloor(frame.look) ? &floorGlow_.update(frame, *this, cells.canvas, cloth_ || wave_) : nullptr;

    const gl::WithDepthBuffer depthBuffer(multisampled_ ? *multisampled_ : target);
    constexpr float backgroundDistance = 100;  // As in floor.frag.
    // A floor adds the backdrop itself, on top of the mirror image.
    const glm::vec4 background(glm::vec3(glow != nullptr ? 0 : frame.backdrop), backgroundDistance);
    glClearBufferfv(GL_COLOR, 0, &background.x);
    if (glow != nullptr) drawFloor(frame, cells, *glow);
    drawMeshes(frame, cells, 0);
    if (multisampled_) multisampled_->blitTo(target.framebuffer().id(), Box::at({}, frame.size));
}

void SurfaceView::chooseMultisampling(const Frame& frame) {
    // Past 4K, pixels are so small that their edges are not worth four times the memory.
    constexpr std::int64_t mostPixels = 10'000'000;
    const int samples = std::min(frame.quality.samples, frame.device.info().samples);
    if (samples == 1 || frame.size.area() > mostPixels) {
        multisampled_.reset();
        return;
    }
    if (!multisampled_) multisampled_.emplace("light.multisampled");
    multisampled_->ensure({.size = frame.size, .samples = samples});
}

void SurfaceView::drawFloor(const Frame& frame, const CellShading& cells, const gl::Texture& glow) const {
    if (frame.floorMirrors()) {
        const gl::DebugGroup group("reflection");
        drawMeshes(frame, cells, frame.look.stage.reflection);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    floor_->draw(frame, cells, glow);
}

void SurfaceView::drawMeshes(const Frame& frame, const CellShading& cells, float reflection) const {
    const MaterialSettings greyGlaze{.kind = Material::Ceramic, .colour = {0.2F, 0.23F, 0.3F}, .roughness = 0.12F};
    if (prop()) drawMesh(frame, cells, *prop(), {.material = greyGlaze, .isProp = true, .reflection = reflection});
    drawMesh(frame, cells, mesh(), {.material = frame.look.material, .reflection = reflection});
}

void SurfaceView::drawMesh(const Frame& frame, const CellShading& cells, const GpuMesh& drawn,
                           const SurfaceShader& shader) const {
    if (shader.material.kind == Material::Glass) {
        // Every layer of glass adds its light, so none needs sorting.
        const gl::AdditiveBlending blending(gl::AdditiveBlending::Alpha::Replace);
        drawn.draw(surfaceProgram(frame, cells, shader));
        return;
    }
    // A depth pre-pass, so that the costly shader runs once per pixel.
    const gl::Enabled depthTest(GL_DEPTH_TEST);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawn.draw(depthProgram(frame, shader));
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    drawn.draw(surfaceProgram(frame, cells, shader));
    glDepthFunc(GL_LESS);
}

}  // namespace ember::render
