// cell_canvas.frag: copies the part of the world that is in view to the canvas, and keeps its recent history.
// In:  the world  see cell_reader.glsl; each texel of the canvas covers one square block of cells
//      history    the last result; texel * historyScale + historyOffset is the same place in it, from 0 to 1
//      keep       what remains of youth and of trails after the generations that have passed since
//      advanced   whether any have
// Out: state      fractions of the texel's cells: alive, young, recently dead, dying (Generations rules)
#include "sim/cell_reader.glsl"

uniform sampler2D history;
uniform vec2 historyScale, historyOffset;
uniform vec2 keep;
uniform bool advanced;
out vec4 state;

void main() {
    vec4 now = readBlock(ivec2(gl_FragCoord.xy));
    float alive = now.x;
    vec2 bornAndDied = now.yz;

    vec2 inHistory = gl_FragCoord.xy * historyScale + historyOffset;
    bool hasHistory = inHistory == clamp(inHistory, 0.0, 1.0);
    vec2 past = hasHistory ? textureLod(history, inHistory, 0.0).yz * keep : vec2(0.0);
    // If no generation has passed, the history already counts these births and deaths.
    vec2 recent = advanced ? bornAndDied + past : max(bornAndDied, past);
    // Only live cells can be young, and only dead ones can show a trail.
    state = vec4(alive, min(recent, vec2(alive, 1.0 - alive)), OWN_COLOURS == 1 ? 0.0 : now.w);
}
