// tiled_strip.comp: many generations per dispatch, with no shared memory. The shape for software renderers,
// on which one access to shared memory costs as much as hundreds of gates.
// In:  see step.glsl, and
//      stripRows             the height of a strip
//      firstStrip, endStrip  the strips of this dispatch, numbered across and then down
//      INVOCATIONS, WORDS, ROWS (even), GENERATIONS (at most 32), EACH_WORD, EACH_ROW
//
// An invocation walks down a strip WORDS wide, ROWS rows at a time, and pushes each batch through a pipeline with
// one stage per generation. A stage remembers the last two rows that it was given, so it hands on its rows one row
// late, and nothing is computed twice on the way down. Sideways, a halo of 32 cells stands in for the neighbours.
#include "sim/step.glsl"

layout(local_size_x = INVOCATIONS) in;

uniform int stripRows;
uniform int firstStrip;
uniform int endStrip;

// A row is a ring of 32-bit lanes: the words' quarters, then the halo east of the strip and the halo west of it.
const int LANES = 4 * WORDS + 2;
uint batch[ROWS][LANES][PLANES];
uint inside[LANES];

// runPipeline(top) takes the batch that starts at row `top`, and leaves the one GENERATIONS rows higher and older.
#include <generated>

// The first 32 cells of a word, in plain order.
uint haloLane(uvec4 word) {
    word &= 0xffu;
    word = (word | word << 12) & 0x000f000fu;
    word = (word | word << 6) & 0x03030303u;
    word = (word | word << 3) & 0x11111111u;
    return word.x | word.y << 1 | word.z << 2 | word.w << 3;
}

// Sets each LANE(q) of a row from WORD(column).
#define FILL_LANES(LANE, WORD)                                                          \
    EACH_WORD(uvec4 word = WORD(column + w); EACH_QUARTER(LANE(4 * w + q) = word[q];)) \
    LANE(LANES - 2) = haloLane(WORD(column + WORDS));                                   \
    LANE(LANES - 1) = haloLane(WORD(column - 1) >> 24);
#define INSIDE_LANE(q) inside[q]
#define BATCH_LANE(q) batch[r][q][p]
#define SOURCE_WORD(column) loadWord(column, row, p)

void main() {
    int strip = firstStrip + int(gl_GlobalInvocationID.x);
    if (strip >= endStrip) return;
    int stripsAcross = (gridWords() + WORDS - 1) / WORDS;
    int column = strip % stripsAcross * WORDS;
    int firstRow = strip / stripsAcross * stripRows;
    int endRow = min(firstRow + stripRows, gridSize.y);
    FILL_LANES(INSIDE_LANE, cellsInside)

    int row = sourceRow(firstRow - GENERATIONS);
    for (int top = firstRow - GENERATIONS; top < endRow + GENERATIONS; top += ROWS) {
        EACH_ROW(
            EACH_PLANE(FILL_LANES(BATCH_LANE, SOURCE_WORD))
            row = rowAfter(row);
        )
        runPipeline(top);
        EACH_ROW(EACH_WORD(
            int finished = top + r - GENERATIONS;
            if (finished >= firstRow && finished < endRow && column + w < gridWords()) {
                EACH_PLANE(
                    uvec4 word;
                    EACH_QUARTER(word[q] = BATCH_LANE(4 * w + q);)
                    storeWord(column + w, finished, p, word, GENERATIONS);
                )
            }
        ))
    }
}
