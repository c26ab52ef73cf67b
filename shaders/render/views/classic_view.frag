// classic_view.frag: draws the cells straight to the screen: survivors red, newborn green, dying blue, dead black.
// Under a rule table, each state has its own colour instead.
// In:  the world   see cell_reader.glsl; its block (0, 0) lies under the picture's top left corner
//      withinCell  how many cells into that block the corner is
//      cellsPerPixel, pictureHeight
//      GRID_LINES  whether to draw lines between the cells, which must then be several pixels wide
//      tenthLine   how many cells before that block the last of the stronger lines is
//      gridBox     the grid's left, top, right and bottom, in cells from that block
//      emptyColour under a rule table, that of state 0
//      backdrop    the grey that shows in place of black; see post/matte.frag
// Out: colour      sRGB. A pixel shows the one block under its centre, so but for the lines no other colour appears.
#include "sim/cell_reader.glsl"

uniform vec2 withinCell;
uniform float cellsPerPixel;
uniform float pictureHeight;
uniform vec2 tenthLine;
uniform vec4 gridBox;
uniform vec3 emptyColour;
uniform float backdrop;
out vec4 colour;

// From 127 out of 255 when the cell starts to die, down toward 16.
float blueOf(int dyingAge) {
    const int DARKEST = 16;
    const int BRIGHTEST = 127;
    if (dyingAge == 0) return 0.0;
    return float(DARKEST + (BRIGHTEST - DARKEST) * (states - 1 - dyingAge) / max(states - 2, 1)) / 255.0;
}

// A line takes the first pixel of each cell. They fade in as cells grow, and every tenth is stronger.
vec3 withGridLines(vec3 cellColour, vec2 at) {
    const vec3 LINE = vec3(0.13, 0.13, 0.15), STRONG_LINE = vec3(0.27, 0.27, 0.3);
    bvec2 isOnLine = lessThan(fract(at), vec2(cellsPerPixel));
    bvec2 isOnStrongLine = lessThan(mod(at + tenthLine, 10.0), vec2(cellsPerPixel));
    bool isOnGrid = at == clamp(at, gridBox.xy, gridBox.zw + cellsPerPixel);
    float strength = isOnGrid && any(isOnLine) ? smoothstep(4.0, 11.0, 1.0 / cellsPerPixel) : 0.0;
    return mix(cellColour, any(isOnStrongLine) ? STRONG_LINE : LINE, strength);
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, pictureHeight - gl_FragCoord.y);
    vec2 at = withinCell + pixel * cellsPerPixel;
    ivec2 block = ivec2(floor(at * exp2(float(-level))));
#if OWN_COLOURS
    vec4 cells = readBlock(block);
    bool isOnGrid = UNBOUNDED == 1 || at == clamp(at, gridBox.xy, gridBox.zw);
    colour = vec4(cells.x > 0.0 ? unpackColour(cells.w) : emptyColour * float(isOnGrid), 1.0);
#else
    Cell cell = readCell(block);
    bool survived = cell.alive && cell.wasAlive;
    bool born = cell.alive && !cell.wasAlive;
    colour = vec4(float(survived), float(born), blueOf(cell.dyingAge), 1.0);
#endif
    if (colour.rgb == vec3(0.0)) colour.rgb = vec3(backdrop);
#if GRID_LINES
    colour.rgb = withGridLines(colour.rgb, at);
#endif
}
