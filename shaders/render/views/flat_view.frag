// flat_view.frag: the world seen straight on.
// In:  screenToCanvas  from 0 to 1 across the picture, to canvas texels
//      gridBox         the grid's left, top, right and bottom on the canvas
//      showsGridLines  whether the gaps between cells are lit, once cells are large enough to have a shape
//      marksGrid       whether the grid has a faint tint
//      backdrop        the light behind the cells; see post/matte.frag
//      wallDepth       how far away the effects take the cells to be
// Out: light           see outputs.glsl
#include "render/cells/cells.glsl"
#include "render/views/outputs.glsl"
#include "render/fire/painted_fire.glsl"

uniform mat3 screenToCanvas;
uniform vec4 gridBox;
uniform bool showsGridLines, marksGrid;
uniform float backdrop, wallDepth;
in vec2 screen;
out vec4 light;

// Barely lighter than black, to show where the grid ends.
const vec3 GRID_BACKGROUND = vec3(0.0012, 0.0012, 0.0018);
const vec3 GRID_LINE = vec3(0.006, 0.006, 0.008);

void main() {
    vec2 at = (screenToCanvas * vec3(screen, 1.0)).xy;
    CellSample cells = sampleCells(at, dFdx(at), dFdy(at));
#if OUTPUT == OUTPUT_FUEL
    light = vec4(cellFuel(cells.state));
#elif OUTPUT == OUTPUT_G_BUFFER
    light = vec4(wallDepth, changesInPixel(at, dFdx(at), dFdy(at)), 0.0);
#else
    bool onGrid = at == clamp(at, gridBox.xy, gridBox.zw);
    vec3 background = onGrid && marksGrid ? GRID_BACKGROUND : vec3(0.0);
    vec3 lines = onGrid && showsGridLines ? GRID_LINE * cells.shaped * (1.0 - cells.cover) : vec3(0.0);
    float behind = backdrop * (1.0 - cells.state.x * cells.cover);
    light = vec4((background + cellLight(cells.state)) * cells.cover + lines + paintedFire(at) + behind, 1.0);
#endif
}
