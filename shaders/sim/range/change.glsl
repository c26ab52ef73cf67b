// change.glsl: how the counts of live cells change when a neighbourhood moves down by one row. This is a running sum:
// cells enter along the lower rim and leave along the upper one, so the cost never follows the area.
// In: see step.glsl and counts.glsl; a torus must be a whole number of words wide, and at least twice the range each way
//     RANGE, SHAPE   the neighbourhood: SHAPE_SQUARE, SHAPE_DIAMOND or SHAPE_CIRCLE
//     CHANGE_BITS    of the counter below, with its sign; EACH_CHANGE_BIT is a loop over them
//     SCANS          1 if the strips get their first counts from scan.comp, and 0 if each works out its own
//     stripRows      the height of a strip
//     strips         how many there are
#include "sim/step.glsl"
#include "sim/range/counts.glsl"

layout(local_size_x = 64) in;
#include "band.glsl"

uniform int stripRows, strips;
uniform int range;  // RANGE again. As a uniform, it keeps long loops from being unrolled, which would spill registers.

// COUNTS(b) is bit b of the counts of the row that the invocation has come to.
struct Counts {
    uvec4 bits[BITS];
};
#if SHARES_COUNTS
shared uvec4 sharedCounts[BITS][64];
#define COUNTS(b) sharedCounts[b][gl_LocalInvocationIndex]
#else
#define COUNTS(b) counts.bits[b]
#endif

// Each invocation walks down one strip of one column of words.
struct Strip {
    int column;
    int number;  // Counted from the top.
    int top;
    // A running sum has to start from 0. So it takes the rows above this one for dead, and starts RANGE rows above it.
    int firstLiveRow;
};

Strip ownStrip() {
    int item = workGroupId().y * int(gl_WorkGroupSize.x) + int(gl_LocalInvocationIndex);
    Strip strip;
    strip.column = item % gridWords();
    strip.number = item / gridWords();
    strip.top = strip.number * stripRows;
    strip.firstLiveRow = strip.top - RANGE;
    if (SCANS == 1) {
        // All the strips share one sum. It takes in the first row that the grid's top row can see.
        strip.firstLiveRow = -WRAPS * RANGE;
        strip.top += strip.firstLiveRow - RANGE;
    }
    return strip;
}

// Cheaper than `wrapped`, for a value that is at most one period out.
int wrappedOnce(int value, int period) { return value < 0 ? value + period : value >= period ? value - period : value; }

// The word that lies so many words east of the strip.
uvec4 liveWord(Strip strip, int wordsEast, int row) {
    ivec2 at = ivec2(strip.column + wordsEast, row);
    if (WRAPS == 1) at = ivec2(wrappedOnce(at.x, gridWords()), wrappedOnce(at.y, gridSize.y));
    return loadWord(at.x, at.y, 0) & (row >= strip.firstLiveRow ? ~0u : 0u);
}

// A bit-sliced up/down counter: adds 1 for the cells of `up`, and takes 1 away for those of `down`.
#define COUNT(Lane, number, up, down)                                                    \
    {                                                                                    \
        Lane borrows = down;                                                             \
        Lane carry = up ^ borrows;                                                       \
        EACH_CHANGE_BIT(number[b] ^= carry; carry &= ~(number[b] ^ borrows);)            \
    }

// Adds such a counter to the counts. Its highest bit is its sign, which stands for all the bits above too.
void addChange(inout Counts counts, uvec4 change[CHANGE_BITS]) {
    uvec4 carry = uvec4(0u);
    EACH_CHANGE_BIT(ADD_BIT(uvec4, COUNTS(b), change[b], carry))
    EACH_BIT(if (b >= CHANGE_BITS) ADD_BIT(uvec4, COUNTS(b), change[CHANGE_BITS - 1], carry))
}

#if SHAPE == SHAPE_SQUARE
// The upper or the lower rim of the squares round a word's cells.
struct Rim {
    uvec4 west;    // For each cell of the word, the cell just west of its square.
    uvec4 east;    // And the last cell in its square.
    int firstSum;  // The live cells on the rim of the square round the cell before the word.
};

Rim rimAt(Strip strip, int row) {
    const int WORDS = RANGE / WORD_CELLS, CELLS = RANGE % WORD_CELLS;
    uvec4 first = liveWord(strip, -WORDS - 1, row);
    uvec4 word = liveWord(strip, -WORDS, row);
    Rim rim;
    rim.west = cellsFrom(first, word, 127 - CELLS);
    rim.firstSum = countCells(first & ~firstCells(127 - CELLS));
    int words = WORDS == 0 ? 0 : range / WORD_CELLS;
    for (int next = 1 - words; next <= words; ++next) {
        rim.firstSum += countCells(word);
        word = liveWord(strip, next, row);
    }
    rim.firstSum += countCells(word & firstCells(CELLS));
    rim.east = cellsFrom(word, liveWord(strip, WORDS + 1, row), CELLS);
    return rim;
}

// From the counts of the row above to those of this one. A square's rims are straight, so the change is a running sum
// along the row too: from one cell to the next, each rim gains a cell and loses one. That takes hardly longer at a long
// range than at a short one.
void moveDownTo(Strip strip, int row, inout Counts counts) {
    Rim entering = rimAt(strip, row + RANGE);
    Rim leaving = rimAt(strip, row - RANGE - 1);

    // First along each group of four cells. Bit i of the four quarters is group i.
    uvec4 change[CHANGE_BITS];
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
    addChange(counts, change);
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

// The 128 cells that lie dx east of the strip's.
uvec4 cellsAt(Strip strip, int dx, int row) {
    return cellsFrom(liveWord(strip, dx >> 7, row), liveWord(strip, (dx >> 7) + 1, row), dx & 127);
}

// From the counts of the row above to those of this one. The rim is taken a few columns at a time, so that the counter
// needs few bits.
void moveDownTo(Strip strip, int row, inout Counts counts) {
    const int COLUMNS = (1 << (CHANGE_BITS - 1)) - 1;
    for (int first = -range; first <= range; first += COLUMNS) {
        uvec4 change[CHANGE_BITS];
        EACH_CHANGE_BIT(change[b] = uvec4(0u);)
        for (int dx = first; dx < min(first + COLUMNS, range + 1); ++dx) {
            int reach = reachAt(dx);
            COUNT(uvec4, change, cellsAt(strip, dx, row + reach), cellsAt(strip, dx, row - reach - 1))
        }
        addChange(counts, change);
    }
}
#endif
