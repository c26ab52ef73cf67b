// tiled_strip.comp: many generations per dispatch, with no shared memory. The shape for software renderers,
// on which one access to shared memory costs as much as hundreds of gates.
// In:  see step.glsl, and
//      stripRows           the height of a strip
//      firstItem, endItem  the strips of this dispatch, numbered across and then down
//      sweepsTiles         whether the items are the tiles of activity.glsl instead (only if TRACKS)
//      targetIsPrevious    whether the target holds the generation before the source
//      INVOCATIONS, WORDS, ROWS (even), GENERATIONS (at most 32), TRACKS, EACH_WORD, EACH_ROW
//
// An invocation walks down a strip WORDS wide, ROWS rows at a time, and pushes each batch through a pipeline with
// one stage per generation. A stage remembers the last two rows that it was given, so it hands on its rows one row
// late, and nothing is computed twice on the way down. Sideways, a halo of 32 cells stands in for the neighbours.
#include "sim/step.glsl"
#if TRACKS
#include "sim/activity.glsl"
#endif

layout(local_size_x = INVOCATIONS) in;

uniform int stripRows;
uniform int firstItem;
uniform int endItem;
uniform bool sweepsTiles;
uniform bool targetIsPrevious;

// A row is a ring of 32-bit lanes: the words' quarters, then the halo east of the strip and the halo west of it.
const int LANES = 4 * WORDS + 2;
uint batch[ROWS][LANES][PLANES];
uint inside[LANES];
uvec4 changed;

// runPipeline(top) takes the batch that starts at row `top`, and leaves the one GENERATIONS rows higher and older.
// If TRACKS, it also marks in `changed` the columns in which that batch differs from two generations before.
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
    int item = firstItem + int(gl_WorkGroupID.y) * INVOCATIONS + int(gl_LocalInvocationIndex);
    if (item >= endItem) return;
    int stripsAcross = (gridWords() + WORDS - 1) / WORDS;
    ivec2 strip = ivec2(item % stripsAcross, item / stripsAcross);
    int height = stripRows;
#if TRACKS
    if (sweepsTiles) {
        if (item >= int(activity.tiles)) return;
        strip = sweptTile(item);
        height = TILE_ROWS;
    }
    uvec4 changedColumns = uvec4(0u);
    ivec2 changedRows = ivec2(gridSize.y, -1);
#endif
    int column = strip.x * WORDS;
    int firstRow = strip.y * height;
    int endRow = min(firstRow + height, gridSize.y);
    FILL_LANES(INSIDE_LANE, cellsInside)

    // Whole batches fill the pipeline, so that each later one is finished work from its first row.
    const int LEAD_IN = (2 * GENERATIONS + ROWS - 1) / ROWS * ROWS - GENERATIONS;
    int row = sourceRow(firstRow - LEAD_IN);
    for (int top = firstRow - LEAD_IN; top < endRow + GENERATIONS; top += ROWS) {
        EACH_ROW(
            EACH_PLANE(FILL_LANES(BATCH_LANE, SOURCE_WORD))
            row = rowAfter(row);
        )
        changed = uvec4(0u);
        runPipeline(top);
        EACH_ROW(EACH_WORD(
            int finished = top + r - GENERATIONS;
            if (finished >= firstRow && finished < endRow && column + w < gridWords()) {
                EACH_PLANE(
                    uvec4 word;
                    EACH_QUARTER(word[q] = BATCH_LANE(4 * w + q);)
                    if (TRACKS == 1 && GENERATIONS == 1) changed |= word ^ wordInTarget(column, finished, p);
                    storeWord(column + w, finished, p, word, GENERATIONS);
                )
            }
        ))
#if TRACKS
        if (top - GENERATIONS >= firstRow && changed != uvec4(0u)) {
            changedColumns |= changed;
            changedRows = ivec2(min(changedRows.x, top - GENERATIONS), top - GENERATIONS + ROWS - 1);
        }
#endif
    }
#if TRACKS
    if (sweepsTiles) reportTile(strip, GENERATIONS > 1 || targetIsPrevious, changedColumns, changedRows);
#endif
}
