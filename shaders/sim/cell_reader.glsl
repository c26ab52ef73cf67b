// cell_reader.glsl: the one way for a drawing shader to read a world's cells. sim/cell_reader.h sets its inputs.
// A caller uses readCell, readBlock and `states`, and counts blocks from the corner of its window, with y downward.
// In: states     the number that the rule has: 2, or more for a Generations rule
//     level      a block has 2^level cells a side
//     UNBOUNDED  whether the world is. Its blocks are then counted exactly, so that no cell is missed.
//     COUNTED    whether the CPU has counted them already. Otherwise see grid_reader.glsl.
//     OWN_COLOURS  whether the rule is a table. Every state but 0 then counts as alive, and any change to such a state
//                as a birth. Nothing is dying, and state_colours.glsl says what takes that number's place.
#include "state_colours.glsl"

uniform int states;
uniform int level;

struct Cell {
    bool alive;
    bool wasAlive;  // In the generation before.
    int dyingAge;   // Under a Generations rule, from 1 up to states - 2 while the cell is dying. Otherwise 0.
};

#if COUNTED
uniform sampler2D blockCounts;
uniform ivec2 firstCounted, lastCounted;  // The other blocks are empty.

// The cells that are alive, just born and just dead, and the generations that the dying ones have left.
vec4 countBlock(ivec2 block) {
    vec4 counts = texelFetch(blockCounts, clamp(block, ivec2(0), textureSize(blockCounts, 0) - 1), 0);
    return all(greaterThanEqual(block, firstCounted)) && all(lessThanEqual(block, lastCounted)) ? counts : vec4(0.0);
}
#else
#include "sim/reading/grid_reader.glsl"
#endif

#if UNBOUNDED
// At a level above 0 this stands for a whole block, which is alive if any of its cells is.
Cell readCell(ivec2 block) {
    vec4 counts = countBlock(block);
    bool alive = counts.x > 0.0;
    bool wasAlive = alive ? counts.x > 2.0 * counts.y : counts.z > 0.0;
    int generationsLeft = OWN_COLOURS == 1 ? 0 : int(min(counts.w, float(states - 2)));
    return Cell(alive, wasAlive, alive || generationsLeft == 0 ? 0 : states - 1 - generationsLeft);
}

// The fractions of a block's cells that are alive, that were just born, that have just died, and that are dying.
// Sparse cells count for more than their area, on a logarithmic scale, so that even a lone one lights its pixel.
vec4 readBlock(ivec2 block) {
    const float LONE_CELL = 0.2, FULL_BLOCK = 0.85;  // The two ends of that scale.
    vec4 counts = countBlock(block);
    float colour = counts.w;
    counts.w = OWN_COLOURS == 1 ? 0.0 : counts.w / float(max(states - 2, 1));
    float cells = max(counts.x + counts.w, 1.0);
    float fullness = log2(cells) / float(2 * max(level, 1));
    float boosted = mix(LONE_CELL, FULL_BLOCK, fullness * fullness * fullness);
    vec4 shares = min(counts * max(exp2(float(-2 * level)), boosted / cells), 1.0);
    return OWN_COLOURS == 1 ? vec4(shares.xyz, colour) : shares;
}
#else
Cell readCell(ivec2 cell) { return fetchCell(cell); }
vec4 readBlock(ivec2 block) { return sampleBlock(block); }
#endif
