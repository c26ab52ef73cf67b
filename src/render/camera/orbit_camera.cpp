#include "render/camera/orbit_camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

#include "core/range.h"

namespace ember::render {

void orbit(CameraSettings& settings, glm::vec2 drag, double zoom) {
    constexpr float degreesPerHeight = 200;
    // Whole turns are kept as long as they fit, so that a keyframe knows which way round the user has gone.
    settings.yaw -= degreesPerHeight * drag.x;
    if (std::abs(settings.yaw) > anyAngle.high) settings.yaw = std::remainder(settings.yaw, 360.0F);
    settings.pitch = glm::clamp(settings.pitch + degreesPerHeight * drag.y, -steepestPitch, steepestPitch);
    settings.distance = glm::clamp(static_cast<float>(settings.distance / zoom), nearestDistance, farthestDistance);
}

OrbitCamera::OrbitCamera(const CameraSettings& settings, double seconds, Extent picture)
    : target(settings.targetX, settings.height, settings.targetZ) {
    const auto yaw = static_cast<float>(glm::radians(std::fmod(settings.yaw + settings.spin * seconds, 360)));
    const float pitch = glm::radians(settings.pitch);
    eye = target + settings.distance *
                       glm::vec3(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));

    // In a narrow picture the view widens, so that the subject still fits from side to side.
    constexpr float narrowestAspect = 1.6F;
    constexpr float nearPlane = 0.2F;
    constexpr float farPlane = 200;
    const float aspect = static_cast<float>(picture.width) / static_cast<float>(picture.height);
    const float halfHeight =
        std::tan(glm::radians(settings.fieldOfView) / 2) * std::max(1.0F, narrowestAspect / aspect);
    worldToClip = glm::perspective(2 * std::atan(halfHeight), aspect, nearPlane, farPlane) *
                  glm::lookAt(eye, target, {0, 1, 0});
    clipToWorld = glm::inverse(worldToClip);
    const glm::vec3 forward = glm::normalize(target - eye);
    const glm::vec3 right = glm::normalize(glm::cross(forward, {0, 1, 0}));
    basis = {.eye = eye,
             .right = right,
             .up = glm::cross(right, forward),
             .forward = forward,
             .imagePlaneSize = 2 * halfHeight * glm::vec2(aspect, 1)};
}

}  // namespace ember::render
