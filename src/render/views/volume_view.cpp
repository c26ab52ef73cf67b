#include "render/views/volume_view.h"

#include <glm/glm.hpp>

#include <algorithm>

#include "render/colour.h"
#include "render/geometry/shapes.h"
#include "render/pass_scope.h"

namespace ember::render {
namespace {

// The volume's place in the scene.
constexpr float volumeSide = 6;
constexpr float volumeTop = 3.4F;

Mesh lidMesh() {
    return flatSheet({2, 2}, {0, volumeTop, 0}, {volumeSide, 0, 0}, {0, 0, volumeSide});
}

// Of one ray of spacetime.frag.
gl::Cost costPerRay(const SpacetimeSettings& settings) {
    constexpr gl::Cost costPerStep = 64;
    constexpr gl::Cost costOfShading = 128;
    // From corner to corner, a ray crosses this many voxels.
    const int longestPath = 2 * SpacetimeVolume::cellsAcross(settings) + settings.generations;
    if (settings.opacity < 1) return longestPath * (costPerStep + costOfShading);
    // In a solid volume it skips empty bricks and ends at its first voxel, so it takes a fraction of the steps.
    return longestPath / 4 * costPerStep + costOfShading;
}

// The plane's normal and offset. It sweeps through a volume of this height as `settings.cut` goes from 0 to 1.
glm::vec4 cutPlaneOf(const SpacetimeSettings& settings, float height) {
    constexpr float justOutside = 1.001F;  // With no cut, the plane must not graze a face.
    const float yaw = glm::radians(settings.cutYaw);
    const float pitch = glm::radians(settings.cutPitch);
    const glm::vec3 normal(glm::sin(yaw) * glm::cos(pitch), glm::sin(pitch), glm::cos(yaw) * glm::cos(pitch));
    const glm::vec3 halfSize = glm::vec3(volumeSide, height, volumeSide) / 2.0F;
    const float fromMiddle = glm::dot(glm::abs(normal), halfSize) * (justOutside - 2 * settings.cut);
    return {normal, -(fromMiddle + normal.y * (volumeTop - halfSize.y))};
}

}  // namespace

VolumeView::VolumeView(gl::Device& device) : MeshView(device, lidMesh()) {}

MappingSettings VolumeView::mappingSettings(const LookSettings& look) const {
    return {.scale = SpacetimeVolume::cellsAcross(look.spacetime) * double{girth} / volumeSide, .stretch = 1};
}

CellMapping VolumeView::mapping(const FrameInputs& inputs) const {
    // The volume stays where it is while the view follows the cells, and its cells are always square.
    const MappingSettings settings = mappingSettings(inputs.look);
    return CellMapping::onSurface({.settings = settings,
                                   .box = uvBox(settings.kind),
                                   .grid = inputs.grid(),
                                   .centre = inputs.subject.centre()});
}

void VolumeView::draw(const Frame& frame, const CellShading& cells, const gl::RenderTarget& target) {
    if (volume_.empty()) volume_.record(frame);
    const PassScope pass(frame.times, "spacetime");
    const SpacetimeSettings& settings = frame.look.spacetime;
    const glm::ivec3 high = volume_.upperCorner();
    const glm::ivec3 low(0, 0, high.z - std::min(volume_.generationsHeld(), settings.generations));

    // The scene's y is the volume's z.
    const float voxelsPerUnit = static_cast<float>(high.x) / volumeSide;
    const float layersPerUnit = voxelsPerUnit / settings.stretch;
    const float middle = volumeSide / 2 * voxelsPerUnit;
    const glm::mat4 worldToVoxels({voxelsPerUnit, 0, 0, 0}, {0, 0, layersPerUnit, 0}, {0, voxelsPerUnit, 0, 0},
                                  {middle, middle, static_cast<float>(high.z) - volumeTop * layersPerUnit, 1});

    const auto fullHeight = static_cast<float>(settings.generations);
    const int rays = frame.quality.samples;
    const OrbitCamera camera = frame.camera();
    target.bind();
    gl::Program& program = cells.program(frame, {"render/views/spacetime.frag", gl::define("RAYS", rays)});
    if (volume_.colours().id() != 0) program.texture("colours", volume_.colours());
    program.texture("voxels", volume_.voxels())
        .texture("bricks", volume_.bricks())
        .set("low", low)
        .set("high", high)
        .set("ringMask", volume_.layers() - 1)
        .set("fullHeight", fullHeight)
        .set("worldToVoxels", worldToVoxels)
        .set("clipToWorld", camera.clipToWorld)
        .set("eye", camera.eye)
        .set("pixel", 1.0F / toVector(frame.size))
        .set("cutPlane", cutPlaneOf(settings, fullHeight / layersPerUnit))
        .set("opacity", settings.opacity)
        .set("backdrop", frame.backdrop)
        .set("baseColour", srgbToLinear(frame.look.material.colour))
        .set("studioBrightness", frame.look.stage.light)
        .drawFullScreen(costPerRay(settings) * rays);
}

}  // namespace ember::render
