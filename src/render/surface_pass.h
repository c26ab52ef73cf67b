#pragma once

#include "render/quality.h"
#include "render/stage.h"

namespace ember::render {

// The shaders follow these orders.
enum class Material { Gouraud, Phong, Ceramic, Chrome, Glass, Wax };
enum class Bumps { None, Embossed, Relief };

struct MaterialSettings {
    Material kind{};
    glm::vec3 colour{};  // sRGB.
    float roughness{};
    Bumps bumps{};
    float bumpHeight{};
};

struct SurfaceShot {
    CellLook cells;
    OrbitCamera camera;
    const MaterialSettings& material;
    const MappingSettings& mapping;
    const StageSettings& stage;
    glm::mat3 uvToCanvas;
};

// One mesh with the cells on it, standing on its floor.
class SurfacePass {
public:
    SurfacePass(gl::Device& device, const Mesh& mesh) : device_(device), mesh_(device, mesh) {}

    // The (u, v) that this mapping can give.
    UvBox uvBox(Mapping mapping) const;
    // Linear HDR light, with the distance from the eye in alpha.
    void draw(const SurfaceShot& shot, const Budget& budget, const gl::RenderTarget& scene);
    // The fuel of the cells that can be seen.
    void drawFuel(const SurfaceShot& shot, const gl::RenderTarget& fuel);

    // Each pixel's (u, v), or `nowhere`.
    void drawPlaces(const SurfaceShot& shot, const gl::RenderTarget& places);

private:
    enum class Output { Light, Fuel, Places };
    Mapping usable(Mapping mapping) const;
    gl::Program& program(const SurfaceShot& shot, Output output) const;
    void drawLayers(const SurfaceShot& shot, float mirrorFade) const;

    gl::Device& device_;
    GpuMesh mesh_;
    std::optional<Stage> stage_;
    std::optional<gl::RenderTarget> multisampled_;
    gl::Texture depth_;
    gl::Texture fuelDepth_;
    gl::Texture placesDepth_;
};

}  // namespace ember::render
