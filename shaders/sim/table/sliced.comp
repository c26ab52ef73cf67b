// sliced.comp: one generation of a rule table, one word per invocation, with the table as logic gates.
// In and out: see step.glsl. As in packed.comp, each bit of an integer belongs to another cell.
#include "sim/step.glsl"

layout(local_size_x = 8, local_size_y = 16) in;
#include "band.glsl"

// For 32 cells: the planes of each of the 3 by 3 cells round them, in reading order.
struct Neighbourhood {
    uint cells[9][PLANES];
};

// void evolve(Neighbourhood around, out uint next[PLANES]), from core/circuits/table_emitter.cpp.
#include <generated>

#define LOAD_ROW(r, row)                                                      \
    EACH_PLANE(                                                               \
        uvec4 word = loadWord(column, row, p);                                \
        lanes[r][p][0] = word.w << 1 | loadWord(column - 1, row, p).w >> 31;  \
        EACH_QUARTER(lanes[r][p][q + 1] = word[q];)                           \
        lanes[r][p][5] = word.x >> 1 | loadWord(column + 1, row, p).x << 31;  \
    )

void main() {
    int column = invocationId().x;
    int row = invocationId().y;
    if (column >= gridWords() || row >= gridSize.y) return;
    // A word's four quarters, between the cells west of the first and those east of the last.
    uint lanes[3][PLANES][6];
    LOAD_ROW(0, sourceRow(row - 1))
    LOAD_ROW(1, row)
    LOAD_ROW(2, rowAfter(row))

    uvec4 word[PLANES];
    EACH_QUARTER(
        Neighbourhood around;
        EACH_CELL(EACH_PLANE(around.cells[c][p] = lanes[c / 3][p][q + c % 3];))
        uint next[PLANES];
        evolve(around, next);
        EACH_PLANE(word[p][q] = next[p];)
    )
    EACH_PLANE(storeWord(column, row, p, word[p], 1);)
}
