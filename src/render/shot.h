#pragma once

#include "render/bloom.h"
#include "render/cloth.h"
#include "render/depth_of_field.h"
#include "render/effect_list.h"
#include "render/filters.h"
#include "render/finish.h"
#include "render/flat_camera.h"
#include "render/fluid_fire.h"
#include "render/spacetime.h"
#include "render/surface_pass.h"
#include "render/wave.h"

namespace ember::render {

enum class View { Classic, Flat, Teapot, Plane, Sphere, Torus, Mesh, Cloth, Wave, Spacetime };

struct LookSettings {
    View view{};
    Quality quality{};
    bool follow{};
    FlatSettings flat;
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

    bool isFlat() const { return view <= View::Flat; }
};

// Everything that a picture depends on, besides what the passes remember.
struct Shot {
    const sim::World& world;
    const LookSettings& look;
    Subject subject;
    Extent size;
    double seconds = 0;
    double generationsPerSecond = 0;  // 0 while the world stands still.
    Stir stir;
    bool linear = false;  // Whether the picture is to stay linear light, with no tone map and no filters.

    OrbitCamera camera() const { return {look.camera, seconds, size}; }
    CellRegion flatView() const { return flatRegion(look.flat, subject, size); }
    // The generations that fall into one fixed step, as far as their births can be told apart.
    float generationsPerStep() const { return static_cast<float>(std::min(generationsPerSecond * fireStep, 1.0)); }
};

}  // namespace ember::render
