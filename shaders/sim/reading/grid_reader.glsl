// grid_reader.glsl: the half of cell_reader.glsl that reads cells from a grid on the GPU.
// In: current, previous  the last two generations, each with PLANES planes; see grid.glsl
//     firstCell          the window's corner, counted from the grid's
//     repeats            whether to look across joined edges
//     palette            if OWN_COLOURS, each state's colour
#include "hash.glsl"
#include "sim/grid.glsl"
#include "topology.glsl"

uniform usampler2DArray current, previous;
uniform ivec2 firstCell;
uniform bool repeats;

ivec2 gridPointOf(ivec2 inWindow) {
    ivec2 point = firstCell + inWindow;
    return repeats ? canonical(point) : point;
}

uint bitAt(usampler2DArray generation, ivec2 cell, int plane) {
    uvec4 word = texelFetch(generation, texelOf(cell.x / WORD_CELLS, cell.y, plane), 0);
    return cellOf(word, cell.x % WORD_CELLS);
}

Cell fetchCell(ivec2 inWindow) {
    ivec2 point = gridPointOf(inWindow);
    // A fetch from outside a texture is undefined, even if its result is not used.
    ivec2 cell = clamp(point, ivec2(0), gridSize - 1);
    int age = 0;
    for (int plane = 1; plane < PLANES; ++plane) age |= int(bitAt(current, cell, plane)) << (plane - 1);
    Cell stored = Cell(bitAt(current, cell, 0) == 1u, bitAt(previous, cell, 0) == 1u, age);
    if (OWN_COLOURS == 1) stored = Cell(stored.alive || age > 0, stored.alive || age > 0, 0);
    return isOnGrid(point) ? stored : Cell(false, false, 0);
}

#if OWN_COLOURS
uniform sampler2D palette;

// Among the cells that `mask` marks: those that are not dead, and those that have just changed, to life or to death.
// It adds the colours of the first kind to `colours`.
vec4 countWord(int column, int row, uvec4 mask, inout vec3 colours) {
    uvec4 planes[PLANES];
    uvec4 occupied = uvec4(0u), changed = uvec4(0u);
    for (int plane = 0; plane < PLANES; ++plane) {
        planes[plane] = texelFetch(current, texelOf(column, row, plane), 0) & mask;
        occupied |= planes[plane];
        changed |= planes[plane] ^ (texelFetch(previous, texelOf(column, row, plane), 0) & mask);
    }
    // Each turn takes any cell that is left, together with all the others in its state.
    for (uvec4 left = occupied; left != uvec4(0u);) {
        ivec4 lastCells = findMSB(left) * 4 + ivec4(0, 1, 2, 3);
        int cell = max(max(lastCells.x, lastCells.y), max(lastCells.z, lastCells.w));
        uvec4 alike = left;
        uint code = 0u;
        for (int plane = 0; plane < PLANES; ++plane) {
            uint bit = cellOf(planes[plane], cell);
            alike &= bit == 1u ? planes[plane] : ~planes[plane];
            code |= bit << plane;
        }
        colours += float(countCells(alike)) * texelFetch(palette, ivec2(min((code >> 1) + 1u, 255u), 0), 0).rgb;
        left &= ~alike;
    }
    return vec4(countCells(occupied), countCells(changed & occupied), countCells(changed & ~occupied), 0.0);
}
#else
// Among the cells that `mask` marks: those that are alive, just born and just dead, and the generations that the
// dying ones have left.
vec4 countWord(int column, int row, uvec4 mask, inout vec3 colours) {
    uvec4 now = texelFetch(current, texelOf(column, row, 0), 0) & mask;
    uvec4 before = texelFetch(previous, texelOf(column, row, 0), 0) & mask;
    uvec4 dying = uvec4(0u);
    int ages = 0;
    for (int plane = 1; plane < PLANES; ++plane) {
        uvec4 bits = texelFetch(current, texelOf(column, row, plane), 0) & mask;
        dying |= bits;
        ages += countCells(bits) << (plane - 1);
    }
    int generationsLeft = countCells(dying) * (states - 1) - ages;
    return vec4(countCells(now), countCells(now & ~before), countCells(before & ~now), generationsLeft);
}
#endif

vec4 withMeanColour(vec4 counts, vec3 colours, float cells) {
    return OWN_COLOURS == 1 ? vec4(counts.xyz, packColour(colours / max(cells, 1.0))) : counts;
}

// The same of every cell of a block, which may lie anywhere on the grid or off it.
vec4 countBlock(ivec2 block) {
    ivec2 corner = firstCell + (block << level);
    ivec2 low = max(corner, 0), high = min(corner + (1 << level), gridSize);
    vec4 counts = vec4(0.0);
    vec3 colours = vec3(0.0);
    for (int column = low.x / WORD_CELLS; column * WORD_CELLS < high.x && low.x < high.x; ++column) {
        uvec4 mask = firstCells(high.x - column * WORD_CELLS) & ~firstCells(low.x - column * WORD_CELLS);
        for (int row = low.y; row < high.y; ++row) counts += countWord(column, row, mask, colours);
    }
    return withMeanColour(counts, colours, counts.x);
}

// The counts as fractions of a square block. A large block is estimated by stratified sampling, so that the cost is
// by the block and not by the cell: one word from each of eight bands of rows, jittered so that no pattern aliases.
vec4 sampleSquare(ivec2 corner, int side) {
    const uint COLUMN_STRIDE = 131071u;  // A prime about as large as the tallest grid, so that blocks hash apart.
    int bands = min(side, 8);
    int bandRows = side / bands;
    int words = max(side / WORD_CELLS, 1);
    vec4 counts = vec4(0.0);
    vec3 colours = vec3(0.0);
    for (int band = 0; band < bands; ++band) {
        int jitter = int(scramble(uint(corner.x) * COLUMN_STRIDE + uint(corner.y + band)) >> 1);
        int row = corner.y + band * bandRows + (jitter & (bandRows - 1));
        int column = corner.x / WORD_CELLS + ((jitter >> 16) & (words - 1));
        uvec4 beforeEnd = firstCells(min(corner.x + side, gridSize.x) - column * WORD_CELLS);
        uvec4 beforeStart = firstCells(corner.x - column * WORD_CELLS);
        uvec4 mask = row < gridSize.y ? beforeEnd & ~beforeStart : uvec4(0u);
        counts += countWord(min(column, gridWords() - 1), min(row, gridSize.y - 1), mask, colours);
    }
    counts.w /= float(max(states - 2, 1));
    return withMeanColour(counts / float(bands * min(side, WORD_CELLS)), colours, counts.x);
}

vec4 sampleBlock(ivec2 block) {
    int side = 1 << level;
    // Wrapping round a grid whose size is no multiple of `side` lands inside a block. The mask moves to its corner.
    ivec2 point = gridPointOf(block * side) & -side;
    ivec2 corner = clamp(point, ivec2(0), gridSize - 1);
    return isOnGrid(point) ? sampleSquare(corner, side) : vec4(0.0);
}
