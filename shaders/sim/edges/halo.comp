// halo.comp: fills a part of the halo round a copy of a grid with the cells that lie beyond that grid's edges.
// A kernel that knows nothing of those edges can then step the copy, until errors have crept in through the halo.
// In:  cells                 the grid, which the uniforms of grid.glsl and topology.glsl describe
//      halo                  where the grid's top left cell lies in the target
//      partCorner, partSize  the part to fill, in words and rows
// Out: target                one word per invocation
#include "sim/grid.glsl"
#include "topology.glsl"

layout(local_size_x = 64) in;
#include "band.glsl"
layout(rgba32ui) restrict readonly uniform uimage2DArray cells;
layout(rgba32ui) restrict writeonly uniform uimage2DArray target;
uniform ivec2 halo;
uniform ivec2 partCorner, partSize;

uvec4 wordAt(int column, int row, int plane) { return imageLoad(cells, texelOf(column, row, plane)); }

// The 128 cells from x on.
uvec4 cellsAt(int x, int row, int plane) {
    return cellsFrom(wordAt(x >> 7, row, plane), wordAt((x >> 7) + 1, row, plane), x & 127);
}

// Points of one row of the plane that stand for a straight line of the grid's cells.
struct Run {
    ivec2 cell;       // The first.
    ivec2 direction;
    int size;
};

// It ends at the grid's edge, or where the points pass on to another copy of the grid.
Run runFrom(ivec2 point) {
    ivec2 cell = canonical(point);
    ivec2 direction = canonical(point + ivec2(1, 0)) - cell;
    bool isLine = abs(direction) == ivec2(1, 0) || (EDGES == EDGES_SPHERE && abs(direction) == ivec2(0, 1));
    if (!isLine) return Run(cell, ivec2(1, 0), 1);
    ivec2 room = direction.x + direction.y > 0 ? gridSize - cell : cell + 1;
    return Run(cell, direction, min(direction.y == 0 ? room.x : room.y, gridSize.x - wrapped(point.x, gridSize.x)));
}

// A word that has the run's cells from its cell `start` on. Its other cells hold anything.
uvec4 wordWith(Run run, int start, int plane) {
    if (run.direction.y == 0) {
        bool isMirrored = run.direction.x < 0;
        uvec4 word = cellsAt(isMirrored ? run.cell.x + start - 127 : run.cell.x - start, run.cell.y, plane);
        // Cell i becomes cell 127 - i if the quarters and their bits are both reversed.
        return isMirrored ? bitfieldReverse(word.wzyx) : word;
    }
    // Only a sphere turns a column into a row. Its cells are fetched one by one.
    uvec4 word = uvec4(0u);
    for (int i = start; EDGES == EDGES_SPHERE && i < min(start + run.size, WORD_CELLS); ++i) {
        uint bit = cellOf(wordAt(run.cell.x >> 7, run.cell.y + (i - start) * run.direction.y, plane), run.cell.x & 127);
        word |= uvec4(equal(ivec4(0, 1, 2, 3), ivec4(i & 3))) * (bit << (i >> 2));
    }
    return word;
}

void main() {
    int item = workGroupId().y * int(gl_WorkGroupSize.x) + int(gl_LocalInvocationIndex);
    if (item >= partSize.x * partSize.y) return;
    ivec2 at = partCorner + ivec2(item % partSize.x, item / partSize.x);
    for (int plane = 0; plane < gridPlanes; ++plane) {
        uvec4 word = uvec4(0u);
        for (int filled = 0; filled < WORD_CELLS;) {
            Run run = runFrom(at * ivec2(WORD_CELLS, 1) - halo + ivec2(filled, 0));
            word = (word & firstCells(filled)) | (wordWith(run, filled, plane) & ~firstCells(filled));
            filled += run.size;
        }
        imageStore(target, texelOf(at.x, at.y, plane), word);
    }
}
