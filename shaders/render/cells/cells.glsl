// cells.glsl: how cells look, on the flat view and on surfaces alike. Positions are in canvas texels.
// A cell's shape is a signed distance function, anti-aliased over one pixel.
// In: canvas         from cell_canvas.frag
//     canvasIsCells  whether a texel is a single cell, and so may be given a shape
//     HEXAGONS       whether cells are drawn as hexagons, on a lattice sheared to suit them
//     colours in linear light; gap and roundness as fractions of a cell
//     survivorFuel   how well a settled cell burns
//     cellsPerTexel  along one side of a texel
//     OWN_COLOURS    whether the rule is a table. Its states then have the colours of `colourCanvas`, from
//                    colour_canvas.frag, times `cellGlow`. See state_colours.glsl, also for `isOnPaper`.
#include "state_colours.glsl"

uniform sampler2D colourCanvas;
uniform float cellGlow;
uniform bool isOnPaper;
uniform sampler2D canvas;
uniform bool canvasIsCells;
uniform vec3 youngColour, matureColour, oldColour, trailColour, dyingColour;
uniform float cellGap, cellRoundness;
uniform float survivorFuel, cellsPerTexel;

struct CellSample {
    vec4 state;    // Alive, young, recently dead, dying.
    float cover;   // How much of the pixel the cell's shape fills.
    float shaped;  // 1 close up, and 0 where cells are too small to have a shape.
};

#if HEXAGONS
const float SIN_60 = 0.8660254;

// From the sheared lattice to true distances.
vec2 unsheared(vec2 offset) { return vec2(offset.x - 0.5 * offset.y, SIN_60 * offset.y); }

vec2 centreOfCell(vec2 at) {
    vec2 first = floor(at - 0.5) + 0.5;
    vec2 best = first;
    for (int i = 1; i < 4; ++i) {
        vec2 centre = first + vec2(i & 1, i >> 1);
        if (length(unsheared(at - centre)) < length(unsheared(at - best))) best = centre;
    }
    return best;
}

float distanceOutside(vec2 offset) {
    vec2 p = abs(unsheared(offset));
    float hexagon = max(p.x, dot(p, vec2(0.5, SIN_60)));
    return mix(hexagon, length(p), cellRoundness) - 0.5 + 0.5 * cellGap;
}
#else
vec2 centreOfCell(vec2 at) { return floor(at) + 0.5; }

float distanceOutside(vec2 offset) {
    float radius = cellRoundness * (1.0 - cellGap);
    vec2 corner = abs(offset) - 0.5 + 0.5 * cellGap + radius;
    return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
}
#endif

// A live cell is a tile of height 1 with a rounded shoulder.
float tileHeight(vec2 offset) {
    const float SHOULDER_WIDTH = 0.24;  // In cells. It starts just outside the cell's shape.
    const float OVERHANG = 0.03;
    return smoothstep(0.0, SHOULDER_WIDTH, OVERHANG - distanceOutside(offset));
}

vec4 stateAt(vec2 at, float level) {
    vec2 place = at / vec2(textureSize(canvas, 0));
    vec4 state = textureLod(canvas, place, level);
#if OWN_COLOURS
    vec4 colour = textureLod(colourCanvas, place, level);
    state.w = packColour(colour.rgb / max(colour.a, 1e-6));
#endif
    return state;
}

// The light of a cell of a rule table. It is brightest when it has just changed.
vec3 lightOfState(vec3 srgb, float youth) {
    const float AT_REST = 0.15, JUST_CHANGED = 0.9;
    return lightOfColour(srgb, isOnPaper) * cellGlow * mix(AT_REST, JUST_CHANGED, youth * youth);
}

// `dx` and `dy` are how `at` changes per pixel.
CellSample sampleCells(vec2 at, vec2 dx, vec2 dy) {
    // Shapes fade out from 8 down to 3 pixels a cell, before they can alias.
    vec2 footprint = clamp(abs(dx) + abs(dy), 1e-5, 1.0);
    float pixel = clamp(sqrt(max(dot(dx, dx), dot(dy, dy))), 1e-5, 1e5);
    float shaped = canvasIsCells ? smoothstep(3.0, 8.0, 1.0 / pixel) : 0.0;
    vec2 centre = centreOfCell(at);

    // Bending the coordinate turns bilinear filtering into an exact box filter one pixel wide.
    vec2 border = floor(at + 0.5);
    vec2 sharp = border + clamp((at - border) / footprint, -0.5, 0.5);
    if (HEXAGONS == 1) sharp = mix(at, centre, min(4.0 * shaped, 1.0));
    const float MIPMAP_BIAS = 0.3;  // Toward the sharper level.
    vec4 state = stateAt(sharp, max(log2(pixel) - MIPMAP_BIAS, 0.0));

    // Where cells have no shape, the cover is the shape's area. Four round corners take (4 - pi) r^2 from a square.
    const float FOUR_MINUS_PI = 0.858;
    float area = (1.0 - cellGap) * (1.0 - cellGap) * (1.0 - FOUR_MINUS_PI * cellRoundness * cellRoundness);
    float exactCover = clamp(0.5 - distanceOutside(at - centre) / pixel, 0.0, 1.0);
    return CellSample(state, mix(area, exactCover, shaped), shaped);
}

// The light that cells in this state give off.
vec3 cellLight(vec4 state) {
    float alive = state.x, recentlyDead = state.z, dying = state.w;
    float youth = min(state.y / max(alive, 1e-6), 1.0);
#if OWN_COLOURS
    return lightOfState(unpackColour(state.w), youth) * alive + trailColour * recentlyDead;
#else
    vec3 oldToMature = mix(oldColour, matureColour, min(2.0 * youth, 1.0));
    vec3 living = mix(oldToMature, youngColour, max(2.0 * youth - 1.0, 0.0));
    // A dying cell fades a little faster than linearly.
    return living * alive + trailColour * recentlyDead * (1.0 - dying) + dyingColour * dying * (0.3 + 0.7 * dying);
#endif
}

// The shares of the cells here that were born, and that died, in the last generation. From afar they are estimates.
vec2 cellChanges(vec2 at) {
    const float UNFADED = 0.998;       // One generation of the slowest fade takes a cell below this.
    const float LATEST_SHARE = 0.3;  // About so much of the faded history is from the last generation.
    ivec2 texel = clamp(ivec2(centreOfCell(at)), ivec2(0), textureSize(canvas, 0) - 1);
    vec2 recent = texelFetch(canvas, texel, 0).yz;
    return canvasIsCells ? step(UNFADED, recent) : LATEST_SHARE * recent;
}

// The births and deaths in a whole pixel.
vec2 changesInPixel(vec2 at, vec2 dx, vec2 dy) {
    const float MOST_CELLS = 16.0;  // Otherwise the horizon would take all the particles.
    float cellsInPixel = abs(determinant(mat2(dx, dy))) * cellsPerTexel * cellsPerTexel;
    return cellChanges(at) * min(cellsInPixel, MOST_CELLS);
}

// Young cells burn best. The square root keeps a thinly settled region burning when it is seen from afar.
float cellFuel(vec4 state) {
    float youth = min(state.y / max(state.x, 1e-6), 1.0);
    return mix(survivorFuel, 1.0, youth * youth) * sqrt(max(state.x, 0.0));
}
