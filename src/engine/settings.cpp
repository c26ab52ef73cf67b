#include "engine/settings.h"

namespace ember::engine {
namespace {

using namespace render;

constexpr bool logarithmic = true;

void describe(WorldSettings& s, SettingList& field) {
    field(s.seed, "world.seed", 1, Range{0, 0x1p63}, "Chooses the random soup.");
    field(s.density, "world.density", 0.5, Range{0, 1}, "The share of the soup's cells that start alive.");
    field(s.kernel, "world.kernel", sim::KernelKind::Tiled, {sim::kernelNames.begin(), sim::kernelNames.end()},
          "Which shader steps the cells. All give the same result.");
    field(s.skipQuiet, "world.skip_quiet", true,
          "Lets the tiled kernel pass over empty and settled parts of a large grid.");
}

void describe(TimeSettings& s, SettingList& field) {
    field(s.speed, "time.speed", 15, Range{1, 1e6, logarithmic}, "Generations per second.");
    field(s.unlimited, "time.unlimited", false,
          "In the window, steps as many generations as fit the budget, whatever the speed.");
    field(s.budgetMilliseconds, "time.budget", 10, Range{1, 500, logarithmic},
          "Milliseconds of each frame that the window may spend on stepping, or a third of the frame if that is "
          "more.");
    field(s.paused, "time.paused", false, "Holds the cells still. The fire burns on.");
}

void describe(FlatSettings& s, SettingList& field) {
    field(s.span, "flat.span", 0, Range{0, widestSpan, logarithmic},
          "Cells from the top of the flat view to its bottom. 0 frames the pattern.");
    field(s.soupSpan, "flat.soup_span", 0, Range{0, widestSpan, logarithmic},
          "What a span of 0 means for a soup. 0 shows the whole grid.");
    field(s.x, "flat.x", 0, Range{-widestSpan, widestSpan}, "Moves the flat view right, in cells.");
    field(s.y, "flat.y", 0, Range{-widestSpan, widestSpan}, "Moves the flat view down, in cells.");
}

void describe(CameraSettings& s, SettingList& field) {
    field(s.yaw, "camera.yaw", 14, Range{-180, 180}, "Degrees round the scene.");
    field(s.pitch, "camera.pitch", 17, Range{-steepestPitch, steepestPitch}, "Degrees above the horizon.");
    field(s.distance, "camera.distance", 11, Range{nearestDistance, farthestDistance, logarithmic},
          "From the scene's axis. The teapot is 3.15 high.");
    field(s.height, "camera.height", 1.6, Range{-2, 8}, "The height that the camera looks at.");
    field(s.fieldOfView, "camera.field_of_view", 26, Range{5, 100},
          "Degrees from the top of the picture to its bottom.");
    field(s.spin, "camera.spin", 0, Range{-180, 180}, "Degrees per second that the camera circles by itself.");
}

void describe(MappingSettings& s, SettingList& field) {
    field(s.scale, "mapping.scale", 192, Range{8, 131072, logarithmic},
          "Cells once round the surface. At the grid's width, a torus closes with no seam.");
    field(s.stretch, "mapping.stretch", 1, Range{0.125, 8, logarithmic}, "A cell's height (v) over its width (u).");
    field(s.offsetU, "mapping.offset_u", 0, Range{-4, 4}, "Slides the world sideways, in turns.");
    field(s.offsetV, "mapping.offset_v", 0, Range{-4, 4}, "Slides the world up, in turns.");
    field(s.rotation, "mapping.rotation", 0, Range{-180, 180}, "Turns the world on the surface, in degrees.");
    field(s.scrollU, "mapping.scroll_u", 0, Range{-0.5, 0.5}, "Keeps sliding sideways, in turns per second.");
    field(s.scrollV, "mapping.scroll_v", 0, Range{-0.5, 0.5}, "Keeps sliding up, in turns per second.");
}

void describe(CellSettings& s, SettingList& field) {
    field(s.young, "cells.young", 0xffd488, "The colour of a newborn cell.");
    field(s.mature, "cells.mature", 0xff7a1c, "The colour of a cell halfway through its youth.");
    field(s.old, "cells.old", 0xa02c10, "The colour of a cell that has settled.");
    field(s.trail, "cells.trail", 0x38080c, "The colour that a dead cell leaves behind.");
    field(s.dying, "cells.dying", 0x3050b0, "The colour of the dying states of a Generations rule.");
    field(s.glow, "cells.glow", 1.2, Range{0, 16, logarithmic}, "How brightly cells shine.");
    field(s.youthGenerations, "cells.youth", 2, Range{0, 200, logarithmic},
          "Generations for a cell's youth to halve.");
    field(s.trailGenerations, "cells.trail_length", 3, Range{0, 200, logarithmic},
          "Generations for a trail to halve. 0 leaves none.");
    field(s.gap, "cells.gap", 0.12, Range{0, 0.8}, "The space between cells, seen close up.");
    field(s.roundness, "cells.roundness", 0.2, Range{0, 0.5}, "The radius of a cell's corners. 0.5 gives discs.");
    field(s.survivorFuel, "cells.survivor_fuel", 0.2, Range{0, 1},
          "How well settled cells burn, against newborn ones.");
}

void describe(FireSettings& s, SettingList& field) {
    field(s.model, "fire.model", FireModel::Accumulation, {"none", "accumulation"}, "How the flames are made.");
    field(s.brightness, "fire.brightness", 1, Range{0, 8, logarithmic}, "How much light the flames give.");
    field(s.rise, "fire.rise", 1, Range{0, 4}, "How fast heat goes up.");
    field(s.sway, "fire.sway", 1, Range{0, 4}, "How much the flames waver and curl.");
    field(s.cooling, "fire.cooling", 1, Range{0.1, 4, logarithmic},
          "How fast heat fades. Less gives taller flames.");
}

}  // namespace

Settings::Settings() {
    const SettingList declared = list();
    for (const Setting& setting : declared.all()) setting.set(setting.initial);
}

SettingList Settings::list() {
    SettingList field;
    describe(world, field);
    describe(time, field);
    field(look.view, "view.shape", View::Teapot, {"classic", "flat", "teapot"},
          "What the world is drawn on. classic is flat, in plain red and green, with no effects.");
    field(look.exposure, "view.exposure", 1, Range{0.05, 16, logarithmic}, "Multiplies all light.");
    describe(look.fire, field);
    describe(look.cells, field);
    describe(look.mapping, field);
    describe(look.camera, field);
    describe(look.flat, field);
    return field;
}

}  // namespace ember::engine
