// marks.frag: a selection, or a pattern that is about to be placed, laid over the finished picture.
// In:  pickingBuffer  each pixel's (u, v), from surface.frag; unless FLAT, where (u, v) is the screen
//      uvToCells  to cells from the mark's top left corner; size, the mark's in cells
//      period     the grid's size if it repeats, else 0
//      ghost      the pattern's cells, if GHOST
// Out: colour     sRGB, with its opacity
#define OWN_COLOURS 0
#include "render/cells/cells.glsl"

uniform sampler2D pickingBuffer, ghost;
uniform mat3 uvToCells;
uniform vec2 size, period;
in vec2 screen;
out vec4 colour;

const vec3 MARK_COLOUR = vec3(0.45, 0.8, 1.0);
const float BORDER_PIXELS = 1.5;
// Opacities.
const float BORDER = 0.9, FILL = 0.16, DEAD_GHOST = 0.08, LIVE_GHOST = 0.8;

void main() {
#if FLAT
    vec2 uv = screen;
#else
    vec2 uv = texelFetch(pickingBuffer, ivec2(gl_FragCoord.xy), 0).xy;
#endif
    bool onSurface = uv.x < 1e5;  // Elsewhere the picking buffer holds a million.
    // Where (u, v) jumps by a tenth of a turn, as at a silhouette, there is no telling how large a pixel is.
    bool jumps = length(fwidth(uv)) > 0.1;
    vec2 at = (uvToCells * vec3(uv, 1.0)).xy;
    float cellsPerPixel = max(min(length(dFdx(at)), length(dFdy(at))), 1e-4);
    // On a torus, take the copy of the mark that is nearest.
    if (period.x > 0.0) at = mod(at + 0.5 * (period - size), period) - 0.5 * (period - size);
    vec2 toEdges = min(at, size - at) / cellsPerPixel;
    float pixelsInside = min(toEdges.x, toEdges.y);
    if (jumps || !onSurface || pixelsInside < -BORDER_PIXELS) discard;

#if GHOST
    ivec2 cell = clamp(ivec2(centreOfCell(at)), ivec2(0), ivec2(size) - 1);
    float fill = mix(DEAD_GHOST, LIVE_GHOST, texelFetch(ghost, cell, 0).r);
#else
    float fill = FILL;
#endif
    colour = vec4(MARK_COLOUR, pixelsInside < 0.0 ? BORDER : fill);
}
