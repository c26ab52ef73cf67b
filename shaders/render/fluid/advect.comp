// advect.comp: the first half of MacCormack's method: plain advection of the heat, which blurs it.
#include "render/fluid/fluid.glsl"

uniform sampler2D heat;

void main() { imageStore(result, TEXEL, textureLod(heat, PLACE - drift(PLACE), 0.0)); }
