#include "render/views/title_mapping.h"

#include <cmath>

namespace ember::render {
namespace {

// The rectangle of (u, v) that a title may fill.
struct Front {
    double width;
    double height;
    double middleV = 0;
    bool followsCamera = false;  // Whether u goes round the shape, so that any side can be the front.
    double rotation = 0;         // In degrees.
};

Front frontOf(ViewKind shape) {
    switch (shape) {
        case ViewKind::Teapot: return {.width = 0.26, .height = 0.14, .middleV = -0.02, .followsCamera = true};
        case ViewKind::Sphere: return {.width = 0.3, .height = 0.22, .middleV = -0.03, .followsCamera = true};
        case ViewKind::Torus: return {.width = 0.24, .height = 0.07, .middleV = -0.025, .followsCamera = true};
        case ViewKind::Plane:
        case ViewKind::Wave: return {.width = 0.5, .height = 0.4};
        case ViewKind::Cloth: return {.width = 0.42, .height = 0.26};
        case ViewKind::Klein: return {.width = 0.42, .height = 0.2, .middleV = -1.72, .rotation = -90};
        default: return {.width = 0.22, .height = 0.16};
    }
}

}  // namespace

MappingSettings mappingOfTitle(const Box& title, const LookSettings& look) {
    constexpr double fewestCellsRound = 64;
    const Front front = frontOf(look.view);
    const double scale = std::max({static_cast<double>(title.width) / front.width,
                                   static_cast<double>(title.height) / front.height, fewestCellsRound});
    return {.scale = std::round(scale),
            .offsetU = front.followsCamera ? -std::remainder(look.camera.yaw, 360.0) / 360 : 0,
            .offsetV = -front.middleV,
            .rotation = front.rotation};
}

}  // namespace ember::render
