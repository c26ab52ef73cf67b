// classic_pack.comp: the reverse of classic_unpack.frag.
// In:  states  as classic.frag writes it
// Out: cells   the packed grid, one word per invocation
#include "sim/grid.glsl"

layout(local_size_x = 8, local_size_y = 16) in;
#include "band.glsl"
layout(rgba32ui) restrict writeonly uniform uimage2DArray cells;
uniform sampler2D states;

uint codeAt(int x, int y) {
    uint state = uint(texelFetch(states, ivec2(min(x, gridSize.x - 1), y), 0).g * 255.0 + 0.5);
    return state < 2u ? state : (state - 1u) << 1;
}

void main() {
    ivec2 at = invocationId();
    if (at.x >= gridWords() || at.y >= gridSize.y) return;
    // The bits of each quarter that hold cells. With a constant 32, compilers would unroll all 128 fetches, and spill.
    int bits = min((gridSize.x - at.x * WORD_CELLS + 3) / 4, 32);
    for (int plane = 0; plane < gridPlanes; ++plane) {
        uvec4 word = uvec4(0u);
        for (int bit = 0; bit < bits; ++bit) {
            int x = at.x * WORD_CELLS + 4 * bit;
            uvec4 codes = uvec4(codeAt(x, at.y), codeAt(x + 1, at.y), codeAt(x + 2, at.y), codeAt(x + 3, at.y));
            word |= (codes >> plane & 1u) << bit;
        }
        imageStore(cells, texelOf(at.x, at.y, plane), word);
    }
}
