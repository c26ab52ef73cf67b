#include "render/views/mesh_view.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

#include "gl/state.h"
#include "render/colour.h"

namespace ember::render {
namespace {

// Sets the uniforms of surface.vert. A planar reflection is the same scene with y turned over.
gl::Program& setCamera(gl::Program& program, const OrbitCamera& camera, bool mirrored) {
    const glm::vec3 flip(1, -1, 1);
    return program.set("worldToClip", mirrored ? glm::scale(camera.worldToClip, flip) : camera.worldToClip)
        .set("eye", mirrored ? camera.eye * flip : camera.eye);
}

}  // namespace

MeshView::MeshView(gl::Device& device, const Mesh& mesh, const std::optional<Mesh>& prop) : mesh_(device, mesh) {
    if (prop) prop_.emplace(device, *prop);
}

Mapping MeshView::usableMapping(Mapping mapping) const {
    const bool needsUv = mapping == Mapping::Continuous || mapping == Mapping::Patch;
    return needsUv && !mesh_.hasUv() ? Mapping::Triplanar : mapping;
}

UvBox MeshView::uvBox(Mapping mapping) const {
    // These follow from mapping.glsl. A patch is a quarter of a unit wide, and a projection a little over one.
    constexpr double patchReach = 0.125;
    constexpr double projectionReach = 0.55;
    switch (usableMapping(mapping)) {
        case Mapping::Continuous: return mesh_.uvBox();
        case Mapping::Patch: return {.low = glm::dvec2(-patchReach), .high = glm::dvec2(patchReach)};
        default: return {.low = glm::dvec2(-projectionReach), .high = glm::dvec2(projectionReach)};
    }
}

CanvasRequest MeshView::canvasRequest(const FrameInputs& inputs) const {
    constexpr double mostTexels = 2048;
    const CellRegion region = mapping(inputs).region();
    return {
        .region = region, .cellsPerTexel = std::max(region.size.x, region.size.y) / mostTexels, .onSurface = true};
}

FlamePlane MeshView::flamePlane(const FrameInputs& inputs) const {
    constexpr float leastUpwardShare = 0.25F;  // Seen from straight above, flames still rise a little.
    constexpr float distanceAtFullScale = 12;
    constexpr float smallestScale = 0.3F;
    constexpr float largestScale = 1.5F;
    const OrbitCamera camera = inputs.camera();
    const CameraBasis& basis = camera.basis;
    // The plane faces the camera, one unit in front of its target, where most of the visible surface is.
    const glm::vec3 origin = camera.target - basis.forward;
    return {.worldToClip = camera.worldToClip,
            .planeToWorld = {glm::dvec4(basis.right, 0), glm::dvec4(basis.up, 0), glm::dvec4(origin, 1)},
            .upwardShare = std::max(basis.up.y, leastUpwardShare),
            .scale = std::clamp(distanceAtFullScale / inputs.look.camera.distance, smallestScale, largestScale)};
}

Bounds MeshView::bounds(const LookSettings& /*look*/) const {
    return prop_ ? mesh_.bounds().united(prop_->bounds()) : mesh_.bounds();
}

gl::Program& MeshView::mappingProgram(const Frame& frame, const CellShading& cells, gl::ShaderRecipe recipe) const {
    recipe.defines += gl::defineChoice("MAPPING", mappingNames, usableMapping(mappingSettings(frame.look).kind));
    return cells.program(frame, recipe)
        .set("uvToCanvas", mapping(frame).uvToCanvas(cells.canvas))
        .set("hemWidth", hemWidth(frame));
}

gl::Program& MeshView::surfaceProgram(const Frame& frame, const CellShading& cells,
                                      const SurfaceShader& shader) const {
    const std::string defines = gl::defineChoice("OUTPUT", outputNames, shader.output) +
                                gl::defineChoice("MATERIAL", materialNames, shader.material.kind) +
                                gl::defineChoice("BUMPS", bumpNames, shader.material.bumps) +
                                gl::define("CHECKER", mappingSettings(frame.look).checker);
    const gl::ShaderRecipe recipe{
        .file = "render/views/surface.frag", .defines = defines, .vertexFile = "render/views/surface.vert"};

    return setCamera(mappingProgram(frame, cells, recipe), frame.camera(), shader.reflection > 0)
        .set("mirrorFade", shader.reflection)
        .set("bare", shader.isProp)
        .set("baseColour", srgbToLinear(shader.material.colour))
        .set("lampTint", lampTintBeside(frame.look.fire))
        .set("roughness", shader.material.roughness)
        .set("bumpHeight", shader.material.bumpHeight)
        .set("studioBrightness", frame.look.stage.light);
}

gl::Program& MeshView::depthProgram(const Frame& frame, const SurfaceShader& shader) {
    const gl::ShaderRecipe recipe{.file = "render/views/depth_only.frag",
                                  .vertexFile = "render/views/surface.vert"};
    return setCamera(frame.device.program(recipe), frame.camera(), shader.reflection > 0);
}

void MeshView::drawBuffer(const Frame& frame, const CellCanvas& canvas, Output output,
                          const gl::RenderTarget& target) const {
    const gl::WithDepthBuffer depthBuffer(target);
    glm::vec4 background(0);
    if (output == Output::GBuffer) background.x = noSurface;
    if (output == Output::Picking) background.x = background.y = noSurface;
    glClearBufferfv(GL_COLOR, 0, &background.x);

    const gl::Enabled depthTest(GL_DEPTH_TEST);
    const CellShading cells{.canvas = canvas};
    if (prop_) prop_->draw(surfaceProgram(frame, cells, {.output = output, .isProp = true}));
    mesh_.draw(surfaceProgram(frame, cells, {.output = output}));
}

}  // namespace ember::render
