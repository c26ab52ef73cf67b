#pragma once

#include <glm/mat4x4.hpp>

#include "core/geometry.h"

namespace ember::render {

// Angles are in degrees.
struct CameraSettings {
    float yaw{};
    float pitch{};
    float distance{};
    float height{};  // With `targetX` and `targetZ`, the point that it looks at and circles.
    float targetX{};
    float targetZ{};
    float fieldOfView{};
    float spin{};

    bool operator==(const CameraSettings&) const = default;
};

inline constexpr float steepestPitch = 89;
inline constexpr float nearestDistance = 2.5;
inline constexpr float farthestDistance = 60;
inline constexpr float farthestTarget = 8;  // From the scene's axis, along x and along z.

// Turns the scene as if dragged by so many picture heights, and comes closer by the factor `zoom`.
void orbit(CameraSettings& settings, glm::vec2 drag, double zoom);

// A pinhole camera, as its position and its orthonormal axes.
struct CameraBasis {
    glm::vec3 eye;
    glm::vec3 right;
    glm::vec3 up;
    glm::vec3 forward;
    glm::vec2 imagePlaneSize;  // The picture's width and height at a depth of 1.
};

// A camera that circles its target.
struct OrbitCamera {
    OrbitCamera(const CameraSettings& settings, double seconds, Extent picture);

    glm::vec3 target;
    glm::vec3 eye;
    glm::mat4 worldToClip;
    glm::mat4 clipToWorld;
    CameraBasis basis;
};

}  // namespace ember::render
