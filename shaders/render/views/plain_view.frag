// plain_view.frag: draws the cells straight to the screen in one colour, in which dying cells are fainter.
// Under a rule table, each state has its own colour instead.
// In:  the world, withinCell, cellsPerPixel, pictureHeight, gridBox, emptyColour, backdrop  as in classic_view.frag
//      cellColour   sRGB
//      lineOpacity  of the grid lines, which have the same colour, and take the first pixel of each cell
// Out: colour       sRGB
#include "sim/cell_reader.glsl"

uniform vec2 withinCell;
uniform float cellsPerPixel, pictureHeight;
uniform vec4 gridBox;
uniform vec3 emptyColour, cellColour;
uniform float lineOpacity, backdrop;
out vec4 colour;

const float FIRST_DYING = 0.55, LAST_DYING = 0.25;  // Opacities.

void main() {
    vec2 at = withinCell + vec2(gl_FragCoord.x, pictureHeight - gl_FragCoord.y) * cellsPerPixel;
    ivec2 block = ivec2(floor(at * exp2(float(-level))));
    bool isOnGrid = UNBOUNDED == 1 || at == clamp(at, gridBox.xy, gridBox.zw + cellsPerPixel);
#if OWN_COLOURS
    // A table's colours were chosen to be seen on its own empty colour.
    vec4 cells = readBlock(block);
    vec3 ink = cells.x > 0.0 ? unpackColour(cells.w) : emptyColour;
    float opacity = float(isOnGrid);
#else
    Cell cell = readCell(block);
    float dying = mix(FIRST_DYING, LAST_DYING, float(cell.dyingAge - 1) / float(max(states - 3, 1)));
    vec3 ink = cellColour;
    float opacity = cell.alive ? 1.0 : cell.dyingAge > 0 ? dying : 0.0;
#endif
    if (isOnGrid && lineOpacity > 0.0 && any(lessThan(fract(at), vec2(cellsPerPixel)))) {
        ink = OWN_COLOURS == 1 ? mix(emptyColour, vec3(0.5), lineOpacity) : cellColour;
        opacity = OWN_COLOURS == 1 ? 1.0 : lineOpacity;
    }
    colour = vec4(mix(vec3(backdrop), ink, opacity), 1.0);
}
