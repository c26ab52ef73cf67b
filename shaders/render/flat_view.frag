// flat_view.frag: the world seen straight on.
// In:  topLeft, texelsPerPixel  where the picture lies on the canvas
//      gridBox                  the grid's left, top, right and bottom on the canvas
// Out: light                    linear HDR
#include "render/cells.glsl"
#include "render/painted_fire.glsl"

uniform vec2 topLeft;
uniform float texelsPerPixel;
uniform float pictureHeight;
uniform vec4 gridBox;
out vec4 light;

void main() {
    vec2 at = topLeft + vec2(gl_FragCoord.x, pictureHeight - gl_FragCoord.y) * texelsPerPixel;
    CellSample cells = sampleCells(at, vec2(texelsPerPixel, 0.0), vec2(0.0, texelsPerPixel));
    bool onGrid = at == clamp(at, gridBox.xy, gridBox.zw);
    vec3 paper = onGrid ? vec3(0.0012, 0.0012, 0.0018) : vec3(0.0);
    light = vec4((paper + cellLight(cells.state)) * cells.cover + paintedFire(at), 1.0);
}
