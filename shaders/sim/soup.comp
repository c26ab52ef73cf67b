// soup.comp: fills the grid at random. A cell depends only on the seed, the density and its own position.
// In:  seed       64 bits
//      threshold  density * 2^24
//      origin     the position of the grid's top left cell
//      HIGHEST_STATE  the cells that are not dead get any state from 1 up to this
// Out: cells, one word per invocation
// The random numbers are hashes of those, so no invocation needs a generator's state (Jarzynski and Olano, "Hash
// Functions for GPU Rendering", 2020).
#include "hash.glsl"
#include "sim/grid.glsl"

layout(local_size_x = 8, local_size_y = 16) in;
#include "band.glsl"
layout(rgba32ui) restrict writeonly uniform uimage2DArray cells;
uniform uvec2 seed;
uniform uint threshold;
uniform ivec2 origin;

// 2^32 over the golden ratio, and a prime close to it: the usual constants of multiplicative hashing.
const uint GOLDEN = 0x9e3779b9u, GOLDEN_PRIME = 0x9e3779b1u;

void main() {
    ivec2 at = invocationId();
    if (at.x >= gridWords() || at.y >= gridSize.y) return;

    // Two keys per row: with one, some rows would be shifted copies of others.
    uint y = uint(origin.y + at.y);
    uint shift = scramble(scramble(seed.x ^ GOLDEN) + y);
    uint salt = scramble(scramble(scramble(seed.y) + seed.x) ^ scramble(y));
    for (int plane = 0; plane < gridPlanes; ++plane) {
        uvec4 x = uvec4(origin.x + at.x * WORD_CELLS + ivec4(0, 1, 2, 3));
        uvec4 word = uvec4(0u);
        int bits = plane == 0 || HIGHEST_STATE > 1 ? 32 : 0;
        for (int bit = 0; bit < bits; ++bit, x += 4u) {
            uvec4 draw = scramble((x + shift) * GOLDEN_PRIME ^ salt);
            uvec4 isOccupied = uvec4(lessThan(draw >> 8, uvec4(threshold)));  // 24 bits, like the threshold.
            // Plane 0 is for state 1, and the others hold the state less 1.
            uvec4 stateLessOne = scramble(draw) % uint(HIGHEST_STATE);
            uvec4 code = stateLessOne << 1 | uvec4(equal(stateLessOne, uvec4(0u)));
            word |= (code >> plane & isOccupied) << bit;
        }
        imageStore(cells, texelOf(at.x, at.y, plane), word);
    }
}
