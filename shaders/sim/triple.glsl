// triple.glsl: steps a word, 32 cells at a time, with the rule as logic gates.
// In: PLANES, EACH_PLANE, EACH_QUARTER, and evolveUpper and evolveLower from core/rules/glsl_emitter.cpp

// 32 cells, the cells on either side of each, and the sum of the three as two bits.
// A row's triple serves the rows above and below it too, so it is computed once for three uses.
struct Triple {
    uint west, self, east, ones, twos;
};

// Neighbouring quarters add each other first, and so share two of the five gates.
Triple tripleOf(uint west, uint self, uint east, bool pairsEastward) {
    uint partner = pairsEastward ? east : west;
    uint other = pairsEastward ? west : east;
    uint differ = self ^ partner;
    return Triple(west, self, east, differ ^ other, (self & partner) | (differ & other));
}

// Only bit 0 of the two cells beside the word counts.
Triple[4] triplesOf(uint westCell, uvec4 word, uint eastCell) {
    uint west = word.w << 1 | (westCell & 1u);
    uint east = word.x >> 1 | eastCell << 31;
    return Triple[4](tripleOf(west, word.x, word.y, true), tripleOf(word.x, word.y, word.z, false),
                     tripleOf(word.y, word.z, word.w, true), tripleOf(word.z, word.w, east, false));
}

#include <generated>

// Steps `word`, a uvec4 for each plane, given the triples of its three rows. `evolve` is evolveUpper or evolveLower.
#define STEP_WORD(evolve, word, above, here, below) \
    EACH_QUARTER(                                   \
        uint cells[PLANES];                         \
        EACH_PLANE(cells[p] = word[p][q];)          \
        evolve(above[q], here[q], below[q], cells); \
        EACH_PLANE(word[p][q] = cells[p];)          \
    )
