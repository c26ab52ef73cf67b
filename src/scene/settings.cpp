#include "scene/settings.h"

#include <algorithm>

#include "core/limits.h"

namespace ember::scene {
namespace {

using namespace render;

constexpr std::string_view themeName = "cells.theme";

struct CellColour {
    std::string_view name;
    std::string_view help;
};
// In the order of ThemeColour.
constexpr std::array<CellColour, 5> cellColours{{
    {"cells.young", "The colour of a newborn cell."},
    {"cells.mature", "The colour of a cell halfway through its youth."},
    {"cells.old", "The colour of a cell that has settled."},
    {"cells.trail", "The colour that a dead cell leaves behind."},
    {"cells.dying", "The colour of the dying states of a Generations or Larger than Life rule."},
}};

std::vector<std::string_view> namesIn(std::span<const std::string_view> table) {
    return {table.begin(), table.end()};
}

void describe(WorldSettings& s, SettingList& field) {
    field(s.seed, "world.seed", 1, Range{0, 0x1p63}, "Chooses the random soup.");
    field(s.density, "world.density", 0.5, Range{0, 1}, "The share of the soup's cells that start alive.");
    field(s.kernel, "world.kernel", world::KernelKind::Auto, namesIn(world::kernelNames),
          "What steps the cells. All give the same result. auto takes the faster of tiled and hashlife.");
    field(s.skipQuiet, "world.skip_quiet", true,
          "Lets the tiled kernel pass over empty and settled parts of a large grid.");
    field(s.memoryMebibytes, "world.memory", 192, Range{1, 32768, logarithmic},
          "MiB of main memory for what HashLife remembers. With less it is slower, and still exact.");
}

void describe(TimeSettings& s, SettingList& field) {
    field(s.speed, "time.speed", 15,
          Range{.low = 1, .high = fastestSpeed, .logarithmic = true, .sliderReach = fastestSpeedOfGrid},
          "Generations per second. A bounded world takes at most a million.");
    field(s.hold, "time.hold", 0, Range{.high = longestClock, .sliderReach = 10},
          "Seconds from the start of the scene until the first generation.");
    field(s.unlimited, "time.unlimited", false,
          "In the window, steps as many generations as fit the budget, whatever the speed.");
    field(s.budgetMilliseconds, "time.budget", 10, Range{1, 500, logarithmic},
          "Milliseconds of each frame that the window may spend on stepping, or a third of the frame if that is "
          "more.");
    field(s.paused, "time.paused", false, "Holds the cells still. The fire burns on.");
    field(s.whenSettled, "time.when_settled", WhenSettled::CarryOn, {"carry_on", "pause", "reseed"},
          "What happens once the world has died, frozen or become periodic.");
    field(s.historyMebibytes, "time.history", 256, Range{0, 65536, logarithmic},
          "MiB of main memory for undo and the timeline.");
    field(s.idleAfter, "time.idle_after", 3, Range{0, 600, logarithmic},
          "Seconds that a paused window keeps drawing with no input, before it rests. 0 never rests.");
}

void describe(CaptureSettings& s, SettingList& field) {
    field(s.width, "capture.width", 0, Range{0, limits::pictureSide},
          "The width of the window's pictures and videos, in pixels. 0 follows the window.");
    field(s.height, "capture.height", 0, Range{0, limits::pictureSide},
          "The height of the window's pictures and videos, in pixels. 0 follows the window.");
    field(s.still, "capture.still", StillFormat::Png, {stillExtensions.begin(), stillExtensions.end()},
          "The format of the window's pictures. hdr keeps the linear light.");
    field(s.video, "capture.video", VideoFormat::Mp4, {videoExtensions.begin(), videoExtensions.end()},
          "The format of the window's recordings. png makes a folder of frames, and needs no ffmpeg.");
    field(s.fps, "capture.fps", 60, Range{1, 240},
          "Frames per second of the window's recordings. A GIF has at most 50.");
    field(s.seconds, "capture.seconds", 0, Range{0, 3600, logarithmic},
          "How long the window's recordings are. 0 records until it is stopped.");
    field(s.alpha, "capture.alpha", false,
          "Gives the window's pictures and videos a transparent background. Of the formats, png, webm and mov can "
          "hold it.");
}

void describe(FlatSettings& s, SettingList& field) {
    constexpr Range spans{.high = widestSpan, .logarithmic = true, .sliderReach = widestSpanOfGrid};
    constexpr Range moves{.low = -widestSpan, .high = widestSpan, .sliderReach = widestSpanOfGrid};
    field(s.span, "flat.span", 0, spans,
          "Cells from the top of the flat view to its bottom. 0 frames the pattern.");
    field(s.soupSpan, "flat.soup_span", 0, spans, "What a span of 0 means for a soup. 0 shows the whole grid.");
    field(s.fill, "flat.fill", 0, Range{0, 1},
          "The share of the picture's width or height that a span of 0 makes a pattern fill. 0 leaves it room to "
          "move.");
    field(s.x, "flat.x", 0, moves, "Moves the flat view right, in cells.");
    field(s.y, "flat.y", 0, moves, "Moves the flat view down, in cells.");
}

void describe(PlainSettings& s, SettingList& field) {
    field(s.colour, "plain.colour", 0xffffff, "The colour of live cells in the plain view.");
    field(s.lines, "plain.lines", 0.16, Range{0, 1}, "How strong its grid lines are. 0 leaves them out.");
}

void describe(CameraSettings& s, SettingList& field) {
    field(s.yaw, "camera.yaw", -16, anyAngle, "Degrees round the scene.");
    field(s.pitch, "camera.pitch", 17, Range{-steepestPitch, steepestPitch}, "Degrees above the horizon.");
    field(s.distance, "camera.distance", 12.4, Range{nearestDistance, farthestDistance, logarithmic},
          "From the camera's target. The teapot is 3.15 high.");
    field(s.height, "camera.height", 1.9, Range{-2, 8},
          "The height of the target, which is the point that the camera looks at and circles.");
    field(s.targetX, "camera.target_x", 0, Range{-farthestTarget, farthestTarget},
          "Moves the target toward the teapot's spout.");
    field(s.targetZ, "camera.target_z", 0, Range{-farthestTarget, farthestTarget},
          "Moves the target toward the front.");
    field(s.fieldOfView, "camera.field_of_view", 26, Range{5, 100},
          "Degrees from the top of the picture to its bottom.");
    field(s.spin, "camera.spin", 0, Range{-180, 180}, "Degrees per second that the camera circles by itself.");
}

void describe(MappingSettings& s, SettingList& field) {
    field(s.kind, "mapping.kind", Mapping::Continuous, namesIn(mappingNames),
          "How the surface gets its (u, v). A mesh with none of its own is mapped triplanar.");
    field(s.checker, "mapping.checker", false, "Shows (u, v) as a checkerboard, in place of the cells.");
    field(s.wholeGrid, "mapping.whole_grid", false,
          "Fits the grid once over the surface, whatever the scale, stretch and rotation.");
    field(s.scale, "mapping.scale", 192,
          Range{.low = 8, .high = largestMappingScale, .logarithmic = true, .sliderReach = limits::gridSide},
          "Cells once round the surface. At the grid's width, the world has no seam round the upright axis.");
    field(s.stretch, "mapping.stretch", 1, Range{0.125, 8, logarithmic}, "A cell's height (v) over its width (u).");
    field(s.offsetU, "mapping.offset_u", 0, Range{-4, 4}, "Slides the world sideways, in turns.");
    field(s.offsetV, "mapping.offset_v", 0, Range{-4, 4}, "Slides the world up, in turns.");
    field(s.rotation, "mapping.rotation", 0, anyAngle, "Turns the world on the surface, in degrees.");
    field(s.scrollU, "mapping.scroll_u", 0, Range{-0.5, 0.5}, "Keeps sliding sideways, in turns per second.");
    field(s.scrollV, "mapping.scroll_v", 0, Range{-0.5, 0.5}, "Keeps sliding up, in turns per second.");
}

void describe(CellSettings& s, SettingList& field) {
    std::vector<std::string_view> themeNames;
    themeNames.reserve(themes.size());
    for (const Theme& theme : themes) themeNames.push_back(theme.name);
    field(s.theme, themeName, ThemeIndex::Custom, themeNames,
          "A set of colours. custom uses the five below. Setting one of those keeps the theme's other four.");
    for (std::size_t role = 0; role < cellColours.size(); ++role) {
        field(s.colours.at(role), cellColours.at(role).name, themes[0].colours.at(role), cellColours.at(role).help);
        field.beforeSettingLast([&s] { s.makeThemeCustom(); });
    }
    field(s.glow, "cells.glow", 1.6, Range{0, 16, logarithmic}, "How brightly cells shine.");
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
    field(s.model, "fire.model", FireModel::Auto, namesIn(fireModelNames),
          "accumulation is painted on the surface. fluid is a flat layer over the picture. volume burns in three "
          "dimensions. auto takes volume on a surface, unless the window is too slow for it.");
    field(s.hue, "fire.hue", 0, anyAngle, "Turns the flames' colour round the colour wheel, in degrees.");
    field(s.gradient, "fire.gradient", false, "Gives flames and sparks the three colours below.");
    field(s.colours[0], "fire.tip", 0x2010c0, "With fire.gradient, the colour where flames are coolest.");
    field(s.colours[1], "fire.middle", 0x2080ff, "With fire.gradient, the colour in the body of a flame.");
    field(s.colours[2], "fire.core", 0xa0f0ff, "With fire.gradient, the colour where flames are hottest.");
    field(s.brightness, "fire.brightness", 1, Range{0, 8, logarithmic}, "How much light the flames give.");
    field(s.rise, "fire.rise", 1, Range{0, 4}, "How fast heat goes up.");
    field(s.sway, "fire.sway", 1, Range{0, 4}, "How much the flames waver and curl.");
    field(s.cooling, "fire.cooling", 1, Range{0.1, 4, logarithmic},
          "How fast heat fades. Less gives taller flames.");
    field(s.vorticity, "fire.vorticity", 7, Range{0, 40},
          "How long the fluid's eddies live. Too much turns to fizz.");
    field(s.wind, "fire.wind", 0, Range{-2, 2}, "Blows the flames to the right.");
    field(s.light, "fire.light", 1, Range{0, 8, logarithmic}, "How much the volume fire lights its surroundings.");
    field(s.soot, "fire.soot", 0, Range{0, 4},
          "How much smoke the volume fire leaves. It has the colour of smoke.colour, and makes a still take "
          "several times as long.");
    field(s.shimmer, "fire.shimmer", 1, Range{0, 4}, "How much the volume fire's hot air bends the view.");
}

void describe(ClothSettings& s, SettingList& field) {
    field(s.over, "cloth.over", Draped::Nothing, namesIn(drapedNames),
          "What the cloth is dropped over. With nothing, it hangs from its pins.");
    field(s.pins, "cloth.pins", Pins::Pole, namesIn(pinNames), "Where the banner is held.");
    field(s.gravity, "cloth.gravity", 3, Range{0, 20}, "Pulls the cloth down.");
    field(s.wind, "cloth.wind", 4.5, Range{-12, 12}, "The speed of the wind, to the right.");
    field(s.gusts, "cloth.gusts", 1.1, Range{0, 2}, "How much the wind veers.");
    field(s.stretch, "cloth.stretch", 1, Range{0.1, 1}, "The stiffness of the springs along the threads.");
    field(s.shear, "cloth.shear", 0.03, Range{0, 1}, "The stiffness of the diagonal springs.");
    field(s.bend, "cloth.bend", 0.08, Range{0, 1},
          "The stiffness of the springs that skip a vertex, and so resist folds.");
    field(s.damping, "cloth.damping", 0.4, Range{0, 10}, "How fast movement dies away, per second.");
}

void describe(WaveSettings& s, SettingList& field) {
    field(s.height, "wave.height", 0.2, Range{0, 1}, "The height of the travelling waves.");
    field(s.length, "wave.length", 4.5, Range{0.5, 20, logarithmic},
          "The length of the longest travelling wave. The sheet is 9 wide.");
    field(s.speed, "wave.speed", 0.8, Range{0, 8}, "How far the longest travelling wave moves in a second.");
    field(s.splash, "wave.splash", 1, Range{0, 8}, "How hard a birth strikes the surface.");
    field(s.rippleSpeed, "wave.ripple_speed", 1.2, Range{0, 6}, "How far a ripple spreads in a second.");
    field(s.rippleDamping, "wave.ripple_damping", 1, Range{0, 10}, "How fast ripples die away, per second.");
}

void describe(SpacetimeSettings& s, SettingList& field) {
    field(s.cells, "spacetime.cells", 160, Range{16, 512, logarithmic},
          "The side of the square of cells that stands in the volume.");
    field(s.generations, "spacetime.generations", 256, Range{8, 1024, logarithmic},
          "How many of the last generations it holds.");
    field(s.stretch, "spacetime.stretch", 0.35, Range{0.05, 2, logarithmic},
          "A generation's height over a cell's width.");
    field(s.opacity, "spacetime.opacity", 1, Range{0.002, 1, logarithmic},
          "The opacity of one voxel. 1 is solid, and a low value gives a glowing cloud.");
    field(s.cut, "spacetime.cut", 0, Range{0, 1}, "How much of the volume the cut plane takes away.");
    field(s.cutYaw, "spacetime.cut_yaw", 0, anyAngle, "The side that the cut plane faces, in degrees.");
    field(s.cutPitch, "spacetime.cut_pitch", 0, Range{-90, 90}, "How far the cut plane faces up, in degrees.");
}

void describe(MaterialSettings& s, SettingList& field) {
    field(s.kind, "material.kind", Material::Ceramic, namesIn(materialNames), "What the surface is made of.");
    field(s.colour, "material.colour", 0x34302e,
          "The surface's own colour. Chrome, glass and wax want a light one.");
    field(s.roughness, "material.roughness", 0.1, Range{0.045, 1}, "Blurs the reflections.");
    field(s.bumps, "material.bumps", Bumps::Embossed, namesIn(bumpNames),
          "embossed only shades live cells as if raised. relief lets them hide what is behind.");
    field(s.bumpHeight, "material.bump_height", 0.3, Range{0, 1.5}, "How high live cells stand, in cells.");
}

void describe(StageSettings& s, SettingList& field) {
    field(s.floor, "stage.floor", true, "A floor, with the surface's shadow on it.");
    field(s.light, "stage.light", 1, Range{0, 8, logarithmic}, "The brightness of the studio's lamps.");
    field(s.glow, "stage.glow", 0.4, Range{0, 4}, "How much the cells light up the floor.");
    field(s.reflection, "stage.reflection", 0.25, Range{0, 1},
          "How much the floor mirrors. Low quality leaves it out.");
}

void describe(FocusSettings& s, SettingList& field) {
    field(s.blur, "focus.blur", 0, Range{0, 3},
          "Depth of field: the blur's radius far away, in percent of the picture's height.");
    field(s.offset, "focus.offset", -1.5, Range{-10, 10},
          "How far behind the camera's target the picture is sharp.");
}

void describe(BloomSettings& s, SettingList& field) {
    field(s.strength, "bloom.strength", 0.3, Range{0, 2}, "How much glow is added to the picture.");
    field(s.threshold, "bloom.threshold", 0.6, Range{0, 8}, "The brightness from which things glow.");
    field(s.spread, "bloom.spread", 0.6, Range{0.1, 0.9}, "How far the glow reaches.");
}

void describe(FinishSettings& s, SettingList& field) {
    field(s.exposure, "finish.exposure", 1, Range{0.05, 16, logarithmic}, "Multiplies all light.");
    field(s.toneMap, "finish.tone_map", ToneMap::Filmic, namesIn(toneMapNames),
          "How bright light is fitted to the screen.");
    field(s.vignette, "finish.vignette", 0.3, Range{0, 1}, "Darkens the corners.");
    field(s.dither, "finish.dither", true, "Adds faint noise, which hides banding in dark glows.");
}

void describe(FilterSettings& s, SettingList& field) {
    field(s.blur, "filter.blur", 0, Range{0, 4}, "Averages over so many pixels each way.");
    field(s.erode, "filter.erode", 0, Range{0, 4}, "Takes the darkest within so many pixels.");
    field(s.dilate, "filter.dilate", 0, Range{0, 4}, "Takes the brightest within so many pixels.");
    field(s.edges, "filter.edges", false, "Keeps only the edges, by the Laplacian.");
    field(s.brightness, "filter.brightness", 0, Range{-1, 1}, "Is added to every pixel.");
    field(s.contrast, "filter.contrast", 1, Range{0, 4}, "Scales every pixel's distance from mid grey.");
    field(s.greyscale, "filter.greyscale", 0, Range{0, 1}, "Drains the colour.");
    field(s.sepia, "filter.sepia", 0, Range{0, 1}, "Tones the picture like an old photograph.");
    field(s.threshold, "filter.threshold", 0, Range{0, 1},
          "Makes pixels this bright white and the rest black. 0 is off.");
}

}  // namespace

Settings::Settings() {
    const SettingList declared = list();
    for (const Setting& setting : declared.all()) setting.set(setting.initial);
}

void Settings::assign(const SettingValues& values) {
    const SettingList declared = list();
    // Setting a colour ends the theme, and starts from the theme's colours. So what is set last wins.
    const auto isNamed = [&values](const CellColour& colour) { return values.contains(colour.name); };
    const bool themeWins = std::ranges::all_of(cellColours, isNamed);
    const auto theme = values.find(themeName);
    if (theme != values.end() && !themeWins) declared.at(themeName).set(theme->second);
    for (const auto& [name, value] : values) {
        if (name != themeName) declared.at(name).set(value);
    }
    if (theme != values.end() && themeWins) declared.at(themeName).set(theme->second);
}

SettingList Settings::list() {
    SettingList field;
    describe(world, field);
    describe(time, field);
    field(edit.brush, "edit.brush", 1, Range{1, 128, logarithmic},
          "The width of the brush and the eraser, in cells.");
    field(edit.state, "edit.state", 1, Range{1, limits::states - 1},
          "The state that the brush paints, or the rule's last if it has fewer.");
    describe(capture, field);
    field(look.view, "view.shape", ViewKind::Teapot, namesIn(viewNames),
          "What the world is drawn on. classic is flat, in plain red and green, with no effects. plain is the same "
          "in one colour, with whole pixels for each cell. mesh is the file of --mesh.");
    field(look.meshUp, "view.up", UpAxis::Y, namesIn(upAxisNames),
          "The axis that points up in the file of --mesh. Models for CAD and 3D printing mostly have z.");
    field(look.quality, "view.quality", Quality::High, namesIn(qualityNames),
          "Scales the cost of every pass. A software renderer's window starts at low.");
    field(look.follow, "view.follow", false,
          "Keeps the middle of the cells in the middle of the view, as for a spaceship.");
    field(look.background, "view.background", 0x000000,
          "The colour behind the scene. Any but black takes a second drawing of each frame.");
    describe(look.fire, field);
    std::apply([&field](auto&... effect) { (effect.describe(field), ...); }, look.effects);
    describe(look.cloth, field);
    describe(look.wave, field);
    describe(look.spacetime, field);
    describe(look.cells, field);
    describe(look.material, field);
    describe(look.mapping, field);
    describe(look.stage, field);
    describe(look.camera, field);
    describe(look.flat, field);
    describe(look.plain, field);
    describe(look.focus, field);
    describe(look.bloom, field);
    describe(look.finish, field);
    describe(look.filters, field);
    return field;
}

bool isOfTheLook(const Setting& setting) {
    const std::string_view group = setting.group();
    return group != "world" && group != "time" && group != "edit" && group != "capture";
}

bool belongsWithLook(const Setting& setting) {
    return isOfTheLook(setting) || setting.name == "time.speed";
}

bool isOfTheMachine(const Setting& setting) {
    constexpr std::array<std::string_view, 6> names{"world.kernel", "world.memory", "world.skip_quiet",
                                                    "time.budget",  "time.history", "time.idle_after"};
    return setting.group() == "capture" || std::ranges::find(names, setting.name) != names.end();
}

}  // namespace ember::scene
