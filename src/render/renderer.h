#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "render/cells/cell_canvas.h"
#include "render/cells/marks.h"
#include "render/fire/fire.h"
#include "render/frame.h"
#include "render/geometry/mesh.h"
#include "render/post/bloom.h"
#include "render/post/depth_of_field.h"
#include "render/post/filters.h"
#include "render/post/matte.h"
#include "render/views/view.h"
#include "render/views/view_buffer.h"

namespace ember::render {

// Runs the passes in order. A pass that is switched off does not exist, and so takes neither time nor memory.
class Renderer {
public:
    explicit Renderer(gl::Device& device) : device_(device), times_(device.info().software) {}

    // Takes in the world's present generation, for ages, trails and the space-time volume.
    void observe(const FrameInputs& inputs);
    // Observes, then moves mesh, fire and effects on by so many fixed steps.
    void simulate(const FrameInputs& inputs, int steps);
    // Call after `simulate`, with the same size. The picture is valid until the next draw.
    const gl::RenderTarget& draw(const FrameInputs& inputs);
    // Like `draw`, but at another size or in linear light, for a screenshot. It leaves later frames unchanged.
    const gl::RenderTarget& drawAside(const FrameInputs& inputs);

    // The size of the picture that the last `simulate` was for.
    Extent simulatedSize() const { return simulatedSize_; }

    // Drops all that belongs to the old world: ages, trails, flames, particles and the space-time volume.
    void clearHistory();
    // Drops only ages and trails.
    void clearTrails() { canvas_.clearHistory(); }

    // The cell that shows at a pixel, counted from the top left. Empty where no surface is. Call after `simulate`.
    std::optional<Point> cellAt(const FrameInputs& inputs, glm::dvec2 pixel);
    // The box round the cells that the view has a place for, on all its sides.
    CellRegion cellsShown(const FrameInputs& inputs);
    // Draws over a picture that `draw` returned.
    void drawMark(const FrameInputs& inputs, const Mark& mark, const gl::RenderTarget& picture);

    // For ViewKind::Mesh. Until there is one, that view shows the teapot.
    void setMesh(std::shared_ptr<const Mesh> mesh);
    const std::shared_ptr<const Mesh>& mesh() const { return userMesh_; }

    // `place` goes from -1 to 1 across the picture, with y up. Grabbing fails where the picture shows no cloth.
    bool grabCloth(const FrameInputs& inputs, glm::vec2 place);
    void pullCloth(const FrameInputs& inputs, glm::vec2 place);
    void releaseCloth();

    void timePasses(bool on) { times_.enable(on); }
    const PassTimes& times() const { return times_; }

    // What the last `draw` gave, before its filters. Null until there has been one.
    const gl::RenderTarget* lastPicture() const { return picture_.texture().id() != 0 ? &picture_ : nullptr; }

    // For tests and `doctor`, after a draw. `light` is the linear picture before the post-processing.
    const View& view() const { return *view_; }
    const Fire* fire() const { return fire_.get(); }
    const Effects& effects() const { return effects_; }
    const gl::Texture& light() const { return light_->texture(); }

private:
    // Makes the view that the settings ask for.
    Frame beginFrame(const FrameInputs& inputs);
    // These make the passes that the settings ask for, and drop the others.
    void chooseSimulationPasses(const Frame& frame);
    void chooseDrawingPasses(const Frame& frame);

    CellShading cellShading() const;
    EffectInputs effectInputs(const Frame& frame) const;
    // All that lies in front of the backdrop, before the tone map.
    const gl::Texture& drawScene(const Frame& frame);
    const gl::RenderTarget& pickingBuffer(const Frame& frame);

    gl::Device& device_;
    PassTimes times_;
    std::shared_ptr<const Mesh> userMesh_;

    Extent simulatedSize_;
    std::unique_ptr<View> view_;
    CellCanvas canvas_;
    std::unique_ptr<Fire> fire_;
    std::optional<ViewBuffer> gBuffer_;  // Exists while any effect is on.
    Effects effects_;

    std::optional<gl::RenderTarget> light_;
    std::optional<DepthOfFieldPass> depthOfField_;
    std::optional<MattePass> matte_;
    std::optional<BloomPass> bloom_;
    gl::RenderTarget picture_{"picture"};
    std::optional<FilterPass> filters_;

    std::optional<ViewBuffer> pickingBuffer_;  // Exists while it is used in every frame.
    bool pickedThisFrame_ = false;
    MarkPass marks_;
};

}  // namespace ember::render
