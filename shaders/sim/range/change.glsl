// change.glsl: how the counts of live cells change when a neighbourhood moves down by one row. This is a running sum:
// cells enter along the lower rim and leave along the upper one, so the cost never follows the area.
// In: see step.glsl and counts.glsl; a torus must be a whole number of words wide, and at least twice the range each way
//     RANGE, SHAPE   the neighbourhood: SHAPE_SQUARE, SHAPE_DIAMOND or SHAPE_CIRCLE
//     CHANGE_BITS    enough for the neighbourhood's width and a sign; EACH_CHANGE_BIT is a loop over them
//     SCANS          1 if the strips get their first counts from scan.comp, and 0 if each works out its own
//     stripRows      the height of a strip
//     strips         how many there are
#include "sim/step.glsl"
#include "sim/range/counts.glsl"

layout(local_size_x = 64) in;
#include "band.glsl"

uniform int stripRows, strips;

// Each invocation has one column of words in one strip.
ivec2 columnAndStrip() {
    int item = workGroupId().y * int(gl_WorkGroupSize.x) + int(gl_LocalInvocationIndex);
    return ivec2(item % gridWords(), item / gridWords());
}

// A running sum has to start from 0. So it takes the rows above this one for dead, and starts RANGE rows above it.
// For a scan, this is the first row that the grid's top row can see.
int firstLiveRow = -WRAPS * RANGE;

int topOfStrip(int strip) { return strip * stripRows - SCANS * (1 + WRAPS) * RANGE; }

// Cheaper than `wrapped`, for a value that is at most one period out.
int wrappedOnce(int value, int period) { return value < 0 ? value + period : value >= period ? value - period : value; }

uvec4 liveWord(int column, int row) {
    ivec2 at = WRAPS == 1 ? ivec2(wrappedOnce(column, gridWords()), wrappedOnce(row, gridSize.y)) : ivec2(column, row);
    return loadWord(at.x, at.y, 0) & (row >= firstLiveRow ? ~0u : 0u);
}

// A bit-sliced up/down counter: adds 1 for the cells of `up`, and takes 1 away for those of `down`.
#define COUNT(Lane, number, up, down)                                                    \
    {                                                                                    \
        Lane borrows = down;                                                             \
        Lane carry = up ^ borrows;                                                       \
        EACH_CHANGE_BIT(number[b] ^= carry; carry &= ~(number[b] ^ borrows);)            \
    }

#if SHAPE == SHAPE_SQUARE
// The upper or the lower rim of the squares round a word's cells.
struct Rim {
    uvec4 west;    // For each cell of the word, the cell just west of its square.
    uvec4 east;    // And the last cell in its square.
    int firstSum;  // The live cells on the rim of the square round the cell before the word.
};

Rim rimAt(int column, int row) {
    const int WORDS = RANGE / WORD_CELLS, CELLS = RANGE % WORD_CELLS;
    uvec4 first = liveWord(column - WORDS - 1, row);
    uvec4 word = liveWord(column - WORDS, row);
    Rim rim;
    rim.west = cellsFrom(first, word, 127 - CELLS);
    rim.firstSum = countCells(first & ~firstCells(127 - CELLS));
    for (int next = 1 - WORDS; next <= WORDS; ++next) {
        rim.firstSum += countCells(word);
        word = liveWord(column + next, row);
    }
    rim.firstSum += countCells(word & firstCells(CELLS));
    rim.east = cellsFrom(word, liveWord(column + WORDS + 1, row), CELLS);
    return rim;
}

// A square's rims are straight, so the change is a running sum along the row too: from one cell to the next, each rim
// gains a cell and loses one. That takes hardly longer at a long range than at a short one.
void changeAt(int column, int row, out uvec4 change[CHANGE_BITS]) {
    Rim entering = rimAt(column, row + RANGE);
    Rim leaving = rimAt(column, row - RANGE - 1);

    // First along each group of four cells. Bit i of the four quarters is group i.
    uint sum[CHANGE_BITS];
    EACH_CHANGE_BIT(sum[b] = 0u;)
    EACH_QUARTER(
        COUNT(uint, sum, entering.east[q], entering.west[q])
        COUNT(uint, sum, leaving.west[q], leaving.east[q])
        EACH_CHANGE_BIT(change[b][q] = sum[b];)
    )
    // Then a prefix sum over the groups, as in scan.comp, gives each group the sum of all that lies west of it.
    int firstSum = entering.firstSum - leaving.firstSum;
    EACH_CHANGE_BIT(sum[b] = sum[b] << 1 | uint(firstSum >> b & 1);)
    for (int distance = 1; distance < 32; distance *= 2) {
        uint carry = 0u;
        EACH_CHANGE_BIT(ADD_BIT(uint, sum[b], sum[b] << distance, carry))
    }
    uvec4 carries = uvec4(0u);
    EACH_CHANGE_BIT(ADD_BIT(uvec4, change[b], uvec4(sum[b]), carries))
}
#else
// How far the neighbourhood reaches up and down, so many columns from its middle.
int reachAt(int columns) {
    if (SHAPE == SHAPE_DIAMOND) return RANGE - abs(columns);
    // A GPU's square root is not exact, so the nearest whole number is tried.
    int square = RANGE * RANGE + RANGE - columns * columns;
    int root = int(sqrt(float(square)) + 0.5);
    return root * root > square ? root - 1 : root;
}

// The 128 cells from x on.
uvec4 cellsAt(int x, int row) { return cellsFrom(liveWord(x >> 7, row), liveWord((x >> 7) + 1, row), x & 127); }

uniform int range;  // RANGE again. As a uniform, it keeps the loop below from being unrolled, which would spill registers.

void changeAt(int column, int row, out uvec4 change[CHANGE_BITS]) {
    EACH_CHANGE_BIT(change[b] = uvec4(0u);)
    for (int dx = -range; dx <= range; ++dx) {
        int x = column * WORD_CELLS + dx;
        int reach = reachAt(dx);
        COUNT(uvec4, change, cellsAt(x, row + reach), cellsAt(x, row - reach - 1))
    }
}
#endif

// From the counts of the row above to those of this one.
Counts movedDownTo(int column, int row, Counts above) {
    uvec4 change[CHANGE_BITS];
    changeAt(column, row, change);
    Counts extended;  // By its sign.
    EACH_BIT(extended.bits[b] = change[min(b, CHANGE_BITS - 1)];)
    return sumOf(above, extended);
}
