#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <string_view>

namespace ember::render {

enum class ViewKind { Classic, Flat, Teapot, Plane, Sphere, Torus, Mesh, Cloth, Wave, Spacetime, Klein, Plain };
inline constexpr std::array<std::string_view, 12> viewNames{"classic", "flat",      "teapot", "plane",
                                                            "sphere",  "torus",     "mesh",   "cloth",
                                                            "wave",    "spacetime", "klein",  "plain"};

// The axis that points up in the user's own mesh.
enum class UpAxis { Y, Z };
inline constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};

enum class Material { Gouraud, Phong, Ceramic, Chrome, Glass, Wax, Fabric };
inline constexpr std::array<std::string_view, 7> materialNames{"gouraud", "phong", "ceramic", "chrome",
                                                               "glass",   "wax",   "fabric"};

// Embossed is normal mapping, and Relief is relief mapping.
enum class Bumps { None, Embossed, Relief };
inline constexpr std::array<std::string_view, 3> bumpNames{"none", "embossed", "relief"};

struct MaterialSettings {
    Material kind{};
    glm::vec3 colour{};  // sRGB.
    float roughness{};
    Bumps bumps{};
    float bumpHeight{};

    bool operator==(const MaterialSettings&) const = default;
};

// The floor and the studio lighting.
struct StageSettings {
    bool floor{};
    float light{};
    float glow{};
    float reflection{};

    bool operator==(const StageSettings&) const = default;
};

struct PlainSettings {
    glm::vec3 colour{};  // sRGB.
    float lines{};

    bool operator==(const PlainSettings&) const = default;
};

struct SpacetimeSettings {
    int cells{};
    int generations{};
    float stretch{};
    float opacity{};
    float cut{}, cutYaw{}, cutPitch{};

    bool operator==(const SpacetimeSettings&) const = default;
};

}  // namespace ember::render
