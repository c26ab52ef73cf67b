// flames.frag: the fluid fire's light, to be added to the scene.
// In:  heat; fuel, over which flames are thinned so that the cells stay readable
// Out: light, linear HDR
#include "render/flame.glsl"

uniform sampler2D heat, fuel;
in vec2 screen;
out vec4 light;

void main() {
    // Easing the weights hides the grid that plain bilinear magnification would show.
    vec2 size = vec2(textureSize(heat, 0));
    vec2 at = screen * size - 0.5;
    vec2 place = (floor(at) + mix(fract(at), smoothstep(0.0, 1.0, fract(at)), 0.35) + 0.5) / size;
    light = vec4(flameLight(textureLod(heat, place, 0.0).r) * (1.0 - 0.6 * textureLod(fuel, screen, 0.0).r), 0.0);
}
