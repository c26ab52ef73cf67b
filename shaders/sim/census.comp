// census.comp: population and bounding box, and either a hash or births and deaths, by parallel reduction.
// In:  cells     the packed grid
//      previous  the generation before it
//      DETAIL    0 for neither, 1 for the hash, 2 for births and deaths: CensusDetail in sim/census.h
//      OWN_COLOURS  whether the rule is a table. Any change is then a birth, or a death if it is to state 0.
//      anchor    how many cells lie between the last multiple of 128 on the plane and the grid's west edge. The hash
//                reads words that start at such multiples, so that the grid's size and place do not affect it.
//      firstWord where the first of those words lies on the plane, in words and rows
//      rowsEach  the rows that one invocation sums
// Out: totals    must be zero beforehand
// The reduction has three levels: an invocation sums a column of words, a group halves its sums in shared memory
// until one is left, and atomics join the groups (Harris, "Optimizing Parallel Reduction in CUDA", 2007).
#include "hash.glsl"
#include "sim/grid.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
#include "band.glsl"
const uint INVOCATIONS = gl_WorkGroupSize.x * gl_WorkGroupSize.y;

uniform usampler2DArray cells, previous;
uniform int anchor;
uniform ivec2 firstWord;
uniform int rowsEach;

layout(std430, binding = 0) restrict buffer Totals {
    uvec2 sums[3];  // 64 bits each: the population, and then the hash's halves or births and deaths.
    uint reach[4];
} totals;

// `reach` is the bounding box, as the distances from the grid's left edge to the rightmost cell, from the top to the
// lowest, from the right to the leftmost, and from the bottom to the highest. In this form all four reduce by max.
shared uvec3 groupSums[INVOCATIONS];
shared uvec4 groupReach[INVOCATIONS];

uvec4 wordAt(int column, int row, int plane) {
    return texelFetch(cells, texelOf(clamp(column, 0, gridWords() - 1), row, plane), 0) & cellsInside(column);
}

// The words' hashes are summed, so their order does not matter. An empty word adds nothing, so nor does the grid's
// size. 0x9e3779b9 is an arbitrary constant, 2^32 over the golden ratio, that keeps row 0 from hashing to 0.
uvec2 hashOf(uvec4 word, ivec2 position, int plane) {
    uvec2 h = uvec2(scramble(uint(position.x) * 16u + uint(plane) + 1u), scramble(uint(position.y) ^ 0x9e3779b9u));
    for (int q = 0; q < 4; ++q) {
        h.x = scramble(h.x + (h.y ^ word[q]));
        h.y = scramble(h.y + word[q]) ^ h.x;
    }
    return word == uvec4(0u) ? uvec2(0u) : h;
}

void main() {
    int column = invocationId().x;
    int top = invocationId().y * rowsEach;
    uvec3 sums = uvec3(0u);
    uvec4 reach = uvec4(0u);
    uvec4 occupiedColumns = uvec4(0u);
    for (int row = top; row < min(top + rowsEach, gridSize.y); ++row) {
        uvec4 occupied = uvec4(0u), changed = uvec4(0u);
        for (int plane = 0; plane < gridPlanes; ++plane) {
            uvec4 word = wordAt(column, row, plane);
            occupied |= word;
#if DETAIL == 2 && OWN_COLOURS
            changed |= word ^ (texelFetch(previous, texelOf(min(column, gridWords() - 1), row, plane), 0) & cellsInside(column));
#elif DETAIL == 2
            uvec4 before = texelFetch(previous, texelOf(min(column, gridWords() - 1), row, 0), 0) & cellsInside(column);
            if (plane == 0) sums.yz += uvec2(countCells(word & ~before), countCells(before & ~word));
#elif DETAIL == 1
            if (anchor != 0) word = cellsFrom(wordAt(column - 1, row, plane), word, WORD_CELLS - anchor);
            sums.yz += hashOf(word, firstWord + ivec2(column, row), plane);
#endif
        }
        sums += uvec3(countCells(occupied), countCells(changed & occupied), countCells(changed & ~occupied));
        occupiedColumns |= occupied;
        if (occupied != uvec4(0u)) reach.yw = max(reach.yw, uvec2(row + 1, gridSize.y - row));
    }
    for (int q = 0; q < 4; ++q) {
        if (occupiedColumns[q] == 0u) continue;
        ivec2 ends = column * WORD_CELLS + ivec2(findMSB(occupiedColumns[q]), findLSB(occupiedColumns[q])) * 4 + q;
        reach.xz = max(reach.xz, uvec2(ends.x + 1, gridSize.x - ends.y));
    }

    uint me = gl_LocalInvocationIndex;
    for (uint remaining = INVOCATIONS / 2u; remaining > 0u; remaining /= 2u) {
        // The upper half hands its sums to the lower, so no slot is written twice.
        if (me >= remaining && me < 2u * remaining) {
            groupSums[me] = sums;
            groupReach[me] = reach;
        }
        memoryBarrierShared();
        barrier();
        if (me < remaining) {
            sums += groupSums[me + remaining];
            reach = max(reach, groupReach[me + remaining]);
        }
    }
    if (me != 0u) return;

    for (int i = 0; i < 3; ++i) {
        // GL 4.3 has no 64-bit atomics, so an overflow of the low half is carried by hand.
        uint before = atomicAdd(totals.sums[i].x, sums[i]);
        if (before + sums[i] < before) atomicAdd(totals.sums[i].y, 1u);
    }
    for (int side = 0; side < 4; ++side) atomicMax(totals.reach[side], reach[side]);
}
