#pragma once

#include "render/camera/flat_camera.h"
#include "render/camera/orbit_camera.h"
#include "render/cells/cell_settings.h"
#include "render/effects/effect_list.h"
#include "render/fire/fire_settings.h"
#include "render/geometry/geometry_settings.h"
#include "render/post/post_settings.h"
#include "render/quality.h"
#include "render/views/view_settings.h"

namespace ember::render {

// Every setting that changes the picture.
struct LookSettings {
    ViewKind view{};
    UpAxis meshUp{};
    Quality quality{};
    bool follow{};
    glm::vec3 background{};  // sRGB.
    FlatSettings flat;
    PlainSettings plain;
    CameraSettings camera;
    MappingSettings mapping;
    MaterialSettings material;
    StageSettings stage;
    ClothSettings cloth;
    WaveSettings wave;
    SpacetimeSettings spacetime;
    CellSettings cells;
    FireSettings fire;
    Effects::Settings effects;
    FocusSettings focus;
    BloomSettings bloom;
    FinishSettings finish;
    FilterSettings filters;

    // How many generations must each reach the renderer for the picture to be whole. Most views need none.
    int pastGenerationsShown() const { return view == ViewKind::Spacetime ? spacetime.generations : 0; }
    // Whether the view shows the cells alone, with no fire, light or trails.
    bool isExact() const { return view == ViewKind::Classic || view == ViewKind::Plain; }
    bool isFlat() const { return isExact() || view == ViewKind::Flat; }
    bool operator==(const LookSettings&) const = default;
};

}  // namespace ember::render
