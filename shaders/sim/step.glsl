// step.glsl: what the compute kernels share: their images, the grid's edges, and B0's background.
// In:  source       the generation to step from
//      sideColumns  where a torus continues west of its first word and east of its last; see seam.comp
//      startsOdd    whether `source` is an odd generation
//      WRAPS, STROBES, PLANES, EACH_PLANE, EACH_QUARTER
// Out: target
#include "sim/grid.glsl"

layout(rgba32ui) restrict readonly uniform uimage2DArray source;
layout(rgba32ui) restrict uniform uimage2DArray target;
uniform ivec2 sideColumns;
uniform bool startsOdd;

// Under some B0 rules empty space flips every generation. Kernels step the true cells and store them XOR this.
uint background(int stepsTaken) {
#if STROBES
    return startsOdd != ((stepsTaken & 1) == 1) ? ~0u : 0u;
#else
    return 0u;
#endif
}

// A torus has no row outside it. Elsewhere rows outside keep their numbers, and rowInside tells them apart.
#if WRAPS
int sourceRow(int row) { return wrapped(row, gridSize.y); }
int rowAfter(int row) { return row + 1 == gridSize.y ? 0 : row + 1; }
#else
int sourceRow(int row) { return row; }
int rowAfter(int row) { return row + 1; }
#endif

uint rowInside(int row) { return uint(row) < uint(gridSize.y) ? ~0u : 0u; }

// Dead edges: whatever lies outside is reset between every two generations, and not only once a dispatch.
#if WRAPS
#define CONFINED(cells, inside, stepsTaken) (cells)
#elif STROBES
#define CONFINED(cells, inside, stepsTaken) (((cells) & (inside)) | (background(stepsTaken) & ~(inside)))
#else
#define CONFINED(cells, inside, stepsTaken) ((cells) & (inside))
#endif

// `row` comes from sourceRow or rowAfter. Any column will do, though a torus is only right 64 cells past each end.
// Past a dead edge it gives anything.
uvec4 loadUnconfined(int column, int row, int plane) {
#if WRAPS
    column = column < 0 ? sideColumns.x : column >= gridWords() ? sideColumns.y : column;
#endif
    return imageLoad(source, texelOf(column, row, plane)) ^ background(0);
}

// The same, with empty space past a dead edge.
uvec4 loadWord(int column, int row, int plane) {
    return CONFINED(loadUnconfined(column, row, plane), cellsInside(column) & rowInside(row), 0);
}

// What a step of an odd number of generations is about to overwrite.
uvec4 wordInTarget(int column, int row, int plane) { return imageLoad(target, texelOf(column, row, plane)) ^ background(1); }

void storeWord(int column, int row, int plane, uvec4 word, int stepsTaken) {
    imageStore(target, texelOf(column, row, plane), word ^ background(stepsTaken));
}
