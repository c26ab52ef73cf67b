// colour_canvas.frag: under a rule table, the colours of the cells of cell_canvas.frag, texel for texel.
// In:  the world  see cell_reader.glsl
// Out: colour     sRGB, multiplied by the share of cells that are not dead, so that it can be filtered
#include "sim/cell_reader.glsl"

out vec4 colour;

void main() {
    vec4 block = readBlock(ivec2(gl_FragCoord.xy));
    colour = vec4(unpackColour(block.w), 1.0) * block.x;
}
