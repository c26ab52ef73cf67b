// topology.glsl: which cell of the grid a point of the endless plane stands for. core/topology/topology.h is its C++
// twin, and core/topology/edges.h says what the edges mean.
// In: EDGES     EDGES_WRAP, EDGES_KLEIN and so on
//     SIDEWAYS  whether the two pairs of edges swap their roles
//     SHIFTED   whether edgeShift is other than 0
// Points count from the grid's top left cell.
#include "sim/grid.glsl"

uniform int edgeShift;

// a * b modulo `period`, for a and b below 2^17, whose product would not fit an integer.
int productModulo(int a, int b, int period) { return (a * (b >> 8) % period * 256 + a * (b & 255)) % period; }

ivec2 cellOfUprightGrid(ivec2 point, ivec2 size) {
    ivec2 within = ivec2(wrapped(point.x, size.x), wrapped(point.y, size.y));
    ivec2 mirrored = size - 1 - within;
    ivec2 copy = (point - within) / size;  // Which copy of the grid the point lies on.
    bvec2 isOdd = equal(copy & 1, ivec2(1));
    int shift = SHIFTED == 1 ? wrapped(edgeShift, size.x) : 0;
#if EDGES == EDGES_WRAP
    if (SHIFTED == 1) within.x = (within.x + productModulo(wrapped(copy.y, size.x), shift, size.x)) % size.x;
    return within;
#elif EDGES == EDGES_KLEIN
    return isOdd.y ? ivec2(mirrored.x < shift ? size.x - 1 : mirrored.x - shift, within.y) : within;
#elif EDGES == EDGES_CROSS
    return ivec2(isOdd.y ? mirrored.x : within.x, isOdd.x ? mirrored.y : within.y);
#elif EDGES == EDGES_SPHERE
    if (isOdd.x == isOdd.y) return isOdd.y ? mirrored : within;
    return isOdd.y ? ivec2(mirrored.y, within.x) : ivec2(within.y, mirrored.x);
#elif EDGES == EDGES_TUBE
    return ivec2(point.x, within.y);
#else
    return point;
#endif
}

// Where edges are joined, the result is on the grid. Elsewhere a point stands for itself.
ivec2 canonical(ivec2 point) {
    return SIDEWAYS == 1 ? cellOfUprightGrid(point.yx, gridSize.yx).yx : cellOfUprightGrid(point, gridSize);
}

// A canonical point that is not on the grid is a dead cell.
bool isOnGrid(ivec2 point) { return point == clamp(point, ivec2(0), gridSize - 1); }
