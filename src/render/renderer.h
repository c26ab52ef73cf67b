#pragma once

#include "render/bloom.h"
#include "render/depth_of_field.h"
#include "render/filters.h"
#include "render/finish.h"
#include "render/flat_camera.h"
#include "render/fluid_fire.h"
#include "render/marks.h"
#include "render/pass_times.h"
#include "render/surface_pass.h"

namespace ember::render {

enum class View { Classic, Flat, Teapot, Plane, Sphere, Torus, Mesh };

struct LookSettings {
    View view{};
    Quality quality{};
    bool follow{};
    FlatSettings flat;
    CameraSettings camera;
    MappingSettings mapping;
    MaterialSettings material;
    StageSettings stage;
    CellSettings cells;
    FireSettings fire;
    FocusSettings focus;
    BloomSettings bloom;
    FinishSettings finish;
    FilterSettings filters;

    bool isFlat() const { return view <= View::Flat; }
};

// Everything that a picture depends on, besides what the passes remember.
struct Shot {
    const sim::World& world;
    const LookSettings& look;
    Subject subject;
    Extent size;
    double seconds = 0;
    Stir stir;
    bool linear = false;  // Whether the picture is to stay linear light, with no tone map and no filters.
};

// Runs the passes in order. A pass that is switched off does not exist, and so takes neither time nor memory.
class Renderer {
public:
    explicit Renderer(gl::Device& device) : device_(device) {}

    // For View::Mesh. Until there is one, that view shows the teapot.
    void setMesh(std::shared_ptr<const Mesh> mesh);
    const Mesh* mesh() const { return userMesh_.get(); }
    // Notes the world's present generation, for ages and trails.
    void observe(const Shot& shot);
    // Observes, then moves the fire on by so many fixed steps.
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

    PassTimes& times() { return times_; }
    // The last picture's linear light, before the finish.
    const gl::Texture& light() const { return scene_->texture(); }

private:
    SurfacePass& surface(const Shot& shot);
    CellMapping mappingOf(const Shot& shot);
    FlameView flameViewOf(const Shot& shot);
    void burnPainted(const Shot& shot, int steps);
    CellLook cellLookOf(const Shot& shot) const;
    SurfaceShot surfaceShotOf(const Shot& shot);
    const gl::RenderTarget& places(const Shot& shot);
    // Light, or the fluid's fuel.
    void drawCells(const Shot& shot, const gl::RenderTarget& target, bool fuel);
    void drawLit(const Shot& shot);

    gl::Device& device_;
    PassTimes times_;
    CellCanvas canvas_;
    std::shared_ptr<const Mesh> userMesh_;
    std::optional<SurfacePass> surface_;
    std::pair<View, Quality> surfaceIsFor_;
    std::optional<AccumulationFire> paintedFire_;
    std::optional<FluidFire> fluidFire_;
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
