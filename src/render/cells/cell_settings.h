#pragma once

#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <string_view>

#include "core/geometry.h"
#include "render/cells/themes.h"
#include "render/colour.h"

namespace ember::render {

struct CellSettings {
    ThemeIndex theme{};
    std::array<glm::vec3, 5> colours{};  // In sRGB, and in the order of ThemeColour.
    float glow{};
    float youthGenerations{};
    float trailGenerations{};
    float gap{};
    float roundness{};
    float survivorFuel{};

    // Copies the theme's colours to `colours`. The cells look the same afterwards.
    void makeThemeCustom() {
        if (theme == ThemeIndex::Custom) return;
        std::ranges::transform(themes.at(static_cast<std::size_t>(theme)).colours, colours.begin(), colourOf);
        theme = ThemeIndex::Custom;
    }
    bool operator==(const CellSettings&) const = default;
};

// How a surface gets its texture coordinates (u, v).
enum class Mapping { Continuous, Patch, Planar, Cylindrical, Spherical, Triplanar };
inline constexpr std::array<std::string_view, 6> mappingNames{"continuous",  "patch",     "planar",
                                                              "cylindrical", "spherical", "triplanar"};

// The most cells that go once round a surface. However they are stretched and scrolled, positions fit 64 bits.
inline constexpr double largestMappingScale = 0x1p40;

// At this scale a glider is large, but does not bend round the surface.
inline constexpr double closeMappingScale = 96;

// The scale at which all of these cells face the camera.
inline double scaleToFit(const Box& cells) {
    // A fifth of the way round a surface faces the camera squarely, in a patch that is about 3 wide to 2 high.
    constexpr double patchesRound = 5;
    const auto patchWidth = static_cast<double>(std::max(cells.width, cells.height + cells.height / 2));
    return std::min(patchesRound * patchWidth, largestMappingScale);
}

struct MappingSettings {
    Mapping kind{};
    bool checker{};
    bool wholeGrid{};
    double scale{};  // Cells per unit of u.
    double stretch{};
    double offsetU{}, offsetV{};
    double rotation{};  // Degrees.
    double scrollU{}, scrollV{};

    bool operator==(const MappingSettings&) const = default;
};

}  // namespace ember::render
