// finish.frag: from light to pixels.
// In:  scene  linear HDR
// Out: colour sRGB
#include "render/colour.glsl"

uniform sampler2D scene;
uniform float exposure;
out vec4 colour;

void main() {
    vec3 light = texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb * exposure;
    colour = vec4(encodeSrgb(1.0 - exp(-light)), 1.0);
}
