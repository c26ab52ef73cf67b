#pragma once

#include "render/accumulation_fire.h"
#include "render/flat_camera.h"
#include "render/gpu_mesh.h"
#include "render/orbit_camera.h"
#include "render/surface_mapping.h"

namespace ember::render {

enum class View { Classic, Flat, Teapot };

struct LookSettings {
    View view{};
    FlatSettings flat;
    CameraSettings camera;
    MappingSettings mapping;
    CellSettings cells;
    FireSettings fire;
    float exposure{};
};

// Everything that a picture depends on, besides what the passes remember.
struct Shot {
    const sim::World& world;
    const LookSettings& look;
    Subject subject;
    Extent size;
    double seconds = 0;
};

// Runs the passes in order.
class Renderer {
public:
    explicit Renderer(gl::Device& device) : device_(device) {}

    // Notes the world's present generation, for ages and trails.
    void observe(const Shot& shot);
    // Observes, then moves the fire on by so many fixed steps.
    void simulate(const Shot& shot, int steps);
    // After `simulate`. The result is sRGB, and valid until the next call.
    const gl::RenderTarget& draw(const Shot& shot);
    // For a new world.
    void forget();

private:
    const GpuMesh& mesh();
    CanvasRequest canvasRequest(const Shot& shot);
    gl::Program& cellProgram(const Shot& shot, gl::ShaderRecipe recipe);
    void drawFlat(const Shot& shot);
    void drawSurface(const Shot& shot);

    gl::Device& device_;
    CellCanvas canvas_;
    std::optional<AccumulationFire> fire_;
    std::optional<GpuMesh> mesh_;
    gl::Texture depth_;
    gl::RenderTarget scene_{"scene"};
    gl::RenderTarget picture_{"picture"};
};

}  // namespace ember::render
