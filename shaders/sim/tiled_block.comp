// tiled_block.comp: many generations per dispatch, with the cells in registers. The shape for real GPUs.
// In:  see step.glsl, and
//      generations  how many to step, at most 64
//      tileWords    the tile's width; its height is INVOCATIONS / tileWords blocks
//      haloWords    1, or 0 if the tile spans a torus and so is its own neighbour
//      firstItem    the row of tiles where this dispatch starts
//      TRACKS       if 1, each group takes one of the small tiles of activity.glsl instead, and reports its changes
//      targetIsPrevious  whether the target holds the generation before the source
//      INVOCATIONS, ROWS (even, at most 30), EACH_ROW, EACH_ROW_PAIR
//
// A work group holds one tile. Each invocation keeps a block of it, one word by ROWS rows, and each generation only
// the blocks' borders pass through shared memory. Nothing comes in from other tiles, so the tile goes stale from
// its rim inward, by one cell per generation. That rim, the halo, is not stored, and tiles overlap to make up for it.
// A row of blocks is a ring, in which one word is the halo of both sides: 64 cells east of the tile, then 64 west.
#include "sim/step.glsl"
#include "sim/triple.glsl"
#if TRACKS
#include "sim/activity.glsl"
#endif

layout(local_size_x = INVOCATIONS) in;

uniform int generations;
uniform int firstItem;
#if TRACKS
uniform bool targetIsPrevious;
const int tileWords = 2;
const int haloWords = 1;
#else
uniform int tileWords;
uniform int haloWords;
#endif

shared uvec4 topRows[INVOCATIONS], bottomRows[INVOCATIONS];
// Bit r is the block's outermost cell in row r - 1. The borrowed rows are included, which carries the corners across.
shared uint westColumns[INVOCATIONS], eastColumns[INVOCATIONS];

struct BlockRow {
    uvec4 planes[PLANES];
};

void syncGroup() {
    memoryBarrierShared();
    barrier();
}

void main() {
    int me = int(gl_LocalInvocationIndex);
    int x = me % tileWords;
    int y = me / tileWords;
    int keptWords = tileWords - haloWords;
    #if TRACKS
    int keptRows = TILE_ROWS;
    ivec2 tile = sweptTile(firstItem + int(gl_WorkGroupID.y));
#else
    int keptRows = INVOCATIONS / tileWords * ROWS - 2 * generations;
    ivec2 tile = ivec2(gl_WorkGroupID.xy) + ivec2(0, firstItem);
#endif
    int firstColumn = tile.x * keptWords;
    int firstRow = tile.y * keptRows;
    int column = firstColumn + x;
    int top = firstRow - generations + y * ROWS;

    // At the top and bottom of the tile any neighbour will do: those rows are stale anyway.
    int north = max(me - tileWords, 0);
    int south = min(me + tileWords, INVOCATIONS - 1);
    int west = min(x == 0 ? me + tileWords - 1 : me - 1, INVOCATIONS - 1);
    int east = min(x == tileWords - 1 ? me - x : me + 1, INVOCATIONS - 1);

    bool isHalo = x == keptWords;
    uvec4 fromWest = isHalo ? ~firstCells(WORD_CELLS / 2) : uvec4(0u);
    uvec4 inside = (cellsInside(column) & ~fromWest) | (cellsInside(firstColumn - 1) & fromWest);

    BlockRow block[ROWS];
    int row = sourceRow(top);
    EACH_ROW(
        EACH_PLANE(
            block[r].planes[p] = loadWord(column, row, p) & ~fromWest;
            if (isHalo) block[r].planes[p] |= loadWord(firstColumn - 1, row, p) & fromWest;
        )
        row = rowAfter(row);
    )

    #if TRACKS
    BlockRow twoBefore[ROWS] = block;
#endif
    for (int stepsTaken = 1; stepsTaken <= generations; ++stepsTaken) {
#if TRACKS
        if (stepsTaken == generations - 1) twoBefore = block;
#endif
        // Two trades, each behind a barrier that also protects the other's arrays from the next write.
        topRows[me] = block[0].planes[0];
        bottomRows[me] = block[ROWS - 1].planes[0];
        syncGroup();
        uvec4 live[ROWS + 2];
        live[0] = bottomRows[north];
        EACH_ROW(live[r + 1] = block[r].planes[0];)
        live[ROWS + 1] = topRows[south];

        uvec2 sides = uvec2(live[0].x & 1u, live[0].w >> 31);
        EACH_ROW(sides = sides << 1 | uvec2(live[r + 1].x & 1u, live[r + 1].w >> 31);)
        sides = sides << 1 | uvec2(live[ROWS + 1].x & 1u, live[ROWS + 1].w >> 31);
        sides = bitfieldReverse(sides) >> (30 - ROWS);
        westColumns[me] = sides.x;
        eastColumns[me] = sides.y;
        syncGroup();
        uint westCells = eastColumns[west];
        uint eastCells = westColumns[east];

#define TRIPLES(r) triplesOf(westCells >> (r), live[r], eastCells >> (r))
        Triple above[4] = TRIPLES(0);
        Triple upper[4] = TRIPLES(1);
        EACH_ROW_PAIR(
            Triple lower[4] = TRIPLES(2 * pair + 2);
            STEP_WORD(evolveUpper, block[2 * pair].planes, above, upper, lower)
            Triple below[4] = TRIPLES(2 * pair + 3);
            STEP_WORD(evolveLower, block[2 * pair + 1].planes, upper, lower, below)
            above = lower;
            upper = below;
        )
        EACH_ROW(block[r].planes[0] = CONFINED(block[r].planes[0], inside & rowInside(top + r), stepsTaken);)
    }

    if (isHalo || column >= gridWords()) return;
    int endRow = min(firstRow + keptRows, gridSize.y);
    #if TRACKS
    uvec4 changed = uvec4(0u);
    EACH_ROW(
        if (top + r >= firstRow && top + r < endRow) {
            EACH_PLANE(changed |= block[r].planes[p] ^ (generations == 1 ? wordInTarget(column, top + r, p) : twoBefore[r].planes[p]);)
        }
    )
    if (y == 0 || changed != uvec4(0u)) reportTile(tile, generations > 1 || targetIsPrevious, changed, ivec2(top, top + ROWS - 1));
#endif
    EACH_ROW(
        if (top + r >= firstRow && top + r < endRow) {
            EACH_PLANE(storeWord(column, top + r, p, block[r].planes[p], generations);)
        }
    )
}
