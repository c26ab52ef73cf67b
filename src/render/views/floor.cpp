#include "render/views/floor.h"

#include <glm/glm.hpp>

#include "gl/state.h"
#include "render/colour.h"

namespace ember::render {
namespace {

constexpr int lightMapSide = 256;
constexpr int lightMapLevels = 3;  // floor.frag blurs the map by reading between its second and third level.
constexpr float floorReach = 8;    // From the scene's axis to the light map's edge.

// An area light, sampled as so many directional lights.
struct BakedLight {
    bool caustic;
    glm::vec3 direction;  // Toward the light's middle.
    float radius;
    int samples;
};

// Sample `i` of `count` on Vogel's spiral, which fills the unit disc evenly.
glm::vec3 onDisc(int i, int count) {
    constexpr float goldenAngle = 2.39996F;
    const float angle = goldenAngle * static_cast<float>(i);
    const float radius = glm::sqrt((static_cast<float>(i) + 0.5F) / static_cast<float>(count));
    return radius * glm::vec3(glm::cos(angle), 0, glm::sin(angle));
}

// Adds the light's shadow or caustic to the bound light map.
void bake(gl::Device& device, const GpuMesh& mesh, const BakedLight& light) {
    // Each sample's shadow lies nearer than the last one's, so the depth test lets it darken a texel only once.
    constexpr float firstDepth = 0.9F;
    const gl::Enabled depthTest(GL_DEPTH_TEST, !light.caustic);
    gl::Program& program = device.program({.file = "render/views/floor_bake.frag",
                                           .defines = gl::define("CAUSTIC", light.caustic),
                                           .vertexFile = "render/views/floor_bake.vert"});
    const auto samples = static_cast<float>(light.samples);
    program.set("floorReach", floorReach).set("texels", float{lightMapSide}).set("share", 1.0F / samples);
    for (int i = 0; i < light.samples; ++i) {
        program.set("toLight", glm::normalize(light.direction + light.radius * onDisc(i, light.samples)))
            .set("layer", firstDepth - static_cast<float>(i) / samples);
        mesh.draw(program);
    }
}

}  // namespace

Floor::Floor(gl::Device& device, const GpuMesh& mesh) : shaderVersion_(device.shaderVersion()) {
    const gl::DebugGroup group("floor bake");
    const Extent size{lightMapSide, lightMapSide};
    lightMap_.ensure({.format = GL_RG16F, .size = size, .levels = lightMapLevels});
    const gl::Texture depth("floor.depth", {.format = GL_DEPTH_COMPONENT24, .size = size, .filter = GL_NEAREST});
    lightMap_.framebuffer().attach(GL_DEPTH_ATTACHMENT, depth);
    glClear(GL_DEPTH_BUFFER_BIT);

    const gl::AdditiveBlending blending;
    bake(device, mesh, {.caustic = false, .direction = {-0.35, 1, 0.1}, .radius = 0.7F, .samples = 28});
    // The caustic's light stands behind the mesh, so that it falls where the camera sees it.
    bake(device, mesh, {.caustic = true, .direction = {-0.7, 0.75, -0.8}, .radius = 0.04F, .samples = 4});
    lightMap_.framebuffer().attach(GL_DEPTH_ATTACHMENT, {});
    lightMap_.texture().generateMipmaps();
}

void Floor::draw(const Frame& frame, const CellShading& cells, const gl::Texture& glow) const {
    constexpr float causticBrightness = 0.03F;
    const MaterialSettings& material = frame.look.material;
    const glm::vec3 transmitted = material.kind == Material::Glass ? srgbToLinear(material.colour) : glm::vec3(0);
    const OrbitCamera camera = frame.camera();

    const gl::DebugGroup group("floor");
    const gl::AdditiveBlending blending(gl::AdditiveBlending::Alpha::Replace);
    cells.program(frame, {"render/views/floor.frag"})
        .texture("floorLight", lightMap_.texture())
        .texture("glowMap", glow)
        .set("clipToWorld", camera.clipToWorld)
        .set("eye", camera.eye)
        .set("floorReach", floorReach)
        .set("studioBrightness", frame.look.stage.light)
        .set("fireGlow", frame.look.stage.glow)
        .set("lampTint", lampTintBeside(frame.look.fire))
        .set("reflection", frame.look.stage.reflection)
        .set("backdrop", frame.backdrop)
        .set("caustic", causticBrightness * transmitted)
        .drawFullScreen();
}

}  // namespace ember::render
