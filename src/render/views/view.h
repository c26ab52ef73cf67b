#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "gl/render_target.h"
#include "render/camera/flame_plane.h"
#include "render/cells/cell_mapping.h"
#include "render/cells/cell_shading.h"
#include "render/content_version.h"
#include "render/frame.h"

namespace ember::render {

class Cloth;
class MeshView;
struct Mesh;

// What a view's shader gives for each pixel. shaders/render/views/outputs.glsl describes the channels.
enum class Output { Light, Fuel, Picking, GBuffer };
inline constexpr std::array<std::string_view, 4> outputNames{"light", "fuel", "picking", "g_buffer"};

// Where a pixel shows no surface, this is its (u, v) in the picking buffer and its depth in the G-buffer.
inline constexpr float noSurface = 1e6;

// What the cells are shown on: the screen (FlatView and its kin), a mesh (SurfaceView) or a volume (VolumeView).
class View {
public:
    View() = default;
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    virtual ~View() = default;

    // False once the settings ask for another view, or for another mesh.
    virtual bool suits(const LookSettings& look) const = 0;
    // Whether it draws linear light from the canvas. If not, it draws the finished picture, with no fire or
    // effects.
    virtual bool isLit() const { return true; }
    // Whether it is a 3D scene. If not, a pixel's (u, v) is just its place on the screen.
    bool hasDepth() const { return asMeshView() != nullptr; }
    virtual bool hasFloor(const LookSettings& /*look*/) const { return false; }
    // Null unless it is a 3D scene.
    virtual const MeshView* asMeshView() const { return nullptr; }
    // Changes whenever a vertex moves.
    virtual ContentVersion geometryVersion() const { return ContentVersion::None; }

    // Which cell lies at each (u, v).
    virtual CellMapping mapping(const FrameInputs& inputs) const = 0;
    virtual CanvasRequest canvasRequest(const FrameInputs& inputs) const = 0;
    // The camera that the particle effects are seen through.
    virtual CameraBasis cameraBasis(const FrameInputs& inputs) const = 0;
    virtual FlamePlane flamePlane(const FrameInputs& inputs) const = 0;

    // For a view that shows past generations: takes in the present one, or drops them all.
    virtual void observe(const Frame& /*frame*/) {}
    virtual void clearHistory() {}
    // For a view whose mesh moves: takes one fixed step.
    virtual void step(const Frame& /*frame*/, const CellCanvas& /*canvas*/) {}
    // Null unless the mesh is cloth.
    virtual Cloth* cloth() const { return nullptr; }

    // Draws Output::Light over the whole target.
    virtual void draw(const Frame& frame, const CellShading& cells, const gl::RenderTarget& target) = 0;
    // Draws any other output. ViewBuffer lists what this may depend on.
    virtual void drawBuffer(const Frame& frame, const CellCanvas& canvas, Output output,
                            const gl::RenderTarget& target) const = 0;
};

// The view that `look.view` names. `userMesh` may be null.
std::unique_ptr<View> makeView(gl::Device& device, const LookSettings& look, const Mesh* userMesh);

}  // namespace ember::render
