// copy.comp: copies one grid into another of any size, place and number of planes.
// In:  cells         the old grid, which grid.glsl's uniforms describe
//      offset        where the new grid's top left cell lies in the old one
//      highestState  cells in any state above this are left out
//      copiedPlanes  the planes that the other cells need
//      targetWords   the new grid's size, in words and rows
//      targetPlanes  its number of planes
// Out: target        one word per invocation; what the old grid lacks is dead
#include "sim/grid.glsl"

layout(local_size_x = 8, local_size_y = 16) in;
#include "band.glsl"
layout(rgba32ui) restrict readonly uniform uimage2DArray cells;
layout(rgba32ui) restrict writeonly uniform uimage2DArray target;
uniform ivec2 offset;
uniform ivec2 targetWords;
uniform int targetPlanes;
uniform int highestState, copiedPlanes;

uvec4 wordAt(int column, int row, int plane) {
    bool exists = row >= 0 && row < gridSize.y;
    return exists ? imageLoad(cells, texelOf(column, row, plane)) & cellsInside(column) : uvec4(0u);
}

uvec4 cellsAt(int column, int row, int plane) {
    return cellsFrom(wordAt(column, row, plane), wordAt(column + 1, row, plane), offset.x & 127);
}

void main() {
    ivec2 at = invocationId();
    if (any(greaterThanEqual(at, targetWords))) return;
    // Unlike / and %, the shift and the mask divide by WORD_CELLS correctly when the offset is negative.
    int column = at.x + (offset.x >> 7);
    int row = at.y + offset.y;
    // The planes from 1 up hold the state less 1. Going up them, each bit that differs from the limit's overrules.
    uvec4 tooHigh = uvec4(0u);
    for (int plane = 1; plane < gridPlanes; ++plane) {
        uvec4 word = cellsAt(column, row, plane);
        tooHigh = (2 * (highestState - 1) >> plane & 1) == 1 ? word & tooHigh : word | tooHigh;
    }
    for (int plane = 0; plane < targetPlanes; ++plane) {
        uvec4 word = plane < copiedPlanes ? cellsAt(column, row, plane) & ~tooHigh : uvec4(0u);
        imageStore(target, texelIn(targetPlanes, at.x, at.y, plane), word);
    }
}
