#include "render/renderer.h"

#include <algorithm>

#include "render/classic_view.h"
#include "render/teapot.h"

namespace ember::render {

const GpuMesh& Renderer::mesh() {
    if (!mesh_) mesh_.emplace(device_, teapotMesh(20));
    return *mesh_;
}

CanvasRequest Renderer::canvasRequest(const Shot& shot) {
    if (shot.look.view == View::Flat) {
        const CellRegion region = flatRegion(shot.look.flat, shot.subject, shot.size);
        return {region, region.size.y / shot.size.height};
    }
    const CellRegion region = SurfaceMapping(shot.look.mapping, shot.subject.centre(), shot.seconds)
                                  .regionUnder(mesh().lowestUv(), mesh().highestUv());
    return {region, std::max(region.size.x, region.size.y) / 2048, true};
}

void Renderer::observe(const Shot& shot) {
    if (shot.look.view != View::Classic) canvas_.update(device_, shot.world, canvasRequest(shot), shot.look.cells);
}

void Renderer::simulate(const Shot& shot, int steps) {
    observe(shot);
    if (shot.look.view == View::Classic || shot.look.fire.model == FireModel::None) return fire_.reset();
    if (!fire_) fire_.emplace();
    const CellRegion region = canvasRequest(shot).region;
    const double rows = std::min(shot.size.height * (shot.look.view == View::Flat ? 0.6 : 1.0), 1080.0);
    const double scale = std::min(rows / region.size.y, 2048 / region.size.x);
    const Extent texels{static_cast<int>(region.size.x * scale) + 1, static_cast<int>(region.size.y * scale) + 1};
    fire_->run(device_, canvas_, region, texels, steps, shot.look.cells, shot.look.fire);
}

gl::Program& Renderer::cellProgram(const Shot& shot, gl::ShaderRecipe recipe) {
    recipe.defines += gl::define("PAINTED_FIRE", fire_ ? 1 : 0);
    gl::Program& program = canvas_.describeTo(device_.program(recipe), shot.look.cells);
    if (fire_) fire_->describeTo(program, canvas_, shot.look.fire);
    return program;
}

void Renderer::drawFlat(const Shot& shot) {
    const CellRegion region = canvasRequest(shot).region;
    const Box& grid = shot.world.spec().grid;
    cellProgram(shot, {"render/flat_view.frag"})
        .set("topLeft", glm::vec2(canvas_.texelAt(region.anchor, region.offset)))
        .set("texelsPerPixel", static_cast<float>(region.size.y / shot.size.height / canvas_.cellsPerTexel()))
        .set("pictureHeight", static_cast<float>(shot.size.height))
        .set("gridBox", glm::vec4(canvas_.texelAt(grid.corner(), {}),
                                  canvas_.texelAt(grid.corner(), {grid.width, grid.height})))
        .drawFullScreen();
}

void Renderer::drawSurface(const Shot& shot) {
    const OrbitCamera camera(shot.look.camera, shot.seconds, shot.size);
    scene_.clear();
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    mesh().draw(
        cellProgram(shot, {.file = "render/surface.frag", .vertexFile = "render/surface.vert"})
            .set("worldToClip", camera.worldToClip)
            .set("eye", camera.eye)
            .set("uvToCanvas",
                 SurfaceMapping(shot.look.mapping, shot.subject.centre(), shot.seconds).uvToCanvas(canvas_)));
    glDisable(GL_DEPTH_TEST);
}

const gl::RenderTarget& Renderer::draw(const Shot& shot) {
    picture_.ensure({.format = GL_RGBA8, .size = shot.size});
    if (shot.look.view == View::Classic) {
        drawClassicView(device_, shot.world, flatRegion(shot.look.flat, shot.subject, shot.size), picture_);
        return picture_;
    }
    if (scene_.ensure({.size = shot.size})) {
        depth_ =
            gl::Texture("scene.depth", {.format = GL_DEPTH_COMPONENT24, .size = shot.size, .filter = GL_NEAREST});
        scene_.framebuffer().attach(GL_DEPTH_ATTACHMENT, depth_);
    }
    scene_.bind();
    if (shot.look.view == View::Flat) {
        drawFlat(shot);
    } else {
        drawSurface(shot);
    }
    picture_.bind();
    device_.program({"render/finish.frag"})
        .texture("scene", scene_.texture())
        .set("exposure", shot.look.exposure)
        .drawFullScreen();
    return picture_;
}

void Renderer::forget() {
    canvas_.forget();
    fire_.reset();
}

}  // namespace ember::render
