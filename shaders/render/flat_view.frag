// flat_view.frag: the world seen straight on.
// In:  screenToCanvas  from 0 to 1 across the picture, to canvas texels
//      gridBox         the grid's left, top, right and bottom on the canvas
// Out: light           linear HDR; or, if FUEL, the fluid fire's fuel in red
#include "render/cells.glsl"
#include "render/painted_fire.glsl"

uniform mat3 screenToCanvas;
uniform vec4 gridBox;
in vec2 screen;
out vec4 light;

void main() {
    vec2 at = (screenToCanvas * vec3(screen, 1.0)).xy;
    CellSample cells = sampleCells(at, dFdx(at), dFdy(at));
    bool onGrid = at == clamp(at, gridBox.xy, gridBox.zw);
    vec3 paper = onGrid ? vec3(0.0012, 0.0012, 0.0018) : vec3(0.0);
    light = FUEL == 1 ? vec4(cellFuel(cells.state)) : vec4((paper + cellLight(cells.state)) * cells.cover + paintedFire(at), 1.0);
}
