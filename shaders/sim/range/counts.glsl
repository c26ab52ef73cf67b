// counts.glsl: a count for each of a word's 128 cells, bit-sliced: counts[b] holds bit b of all of them.
// In: BITS            enough for the cells of a whole neighbourhood
//     EACH_BIT(code)  an unrolled loop over the bits b
// In and out: stripSums  such counts for each column of words and each strip of rows, with a plane for each bit
//
// Larger than Life is stepped in three passes, as a prefix sum down each column, of the kind called reduce-then-scan
// (Merrill and Grimshaw, "Parallel Scan for Stream Architectures", 2009):
//   1. strip_sums.comp  adds up how the count changes within each strip,
//   2. scan.comp        turns that into the count at the top of each strip, and
//   3. step.comp        carries the count down the strip, and applies the rule.
// Strips that are taller than the neighbourhood need only the last pass: each starts its count a little higher up.
#include "sim/grid.glsl"

layout(rgba32ui) restrict uniform uimage2DArray stripSums;

struct Counts {
    uvec4 bits[BITS];
};

Counts noCounts() {
    Counts counts;
    EACH_BIT(counts.bits[b] = uvec4(0u);)
    return counts;
}

// A full adder: adds one bit to `sum`, and leaves the carry for the next.
#define ADD_BIT(Lane, sum, bit, carry)                      \
    {                                                       \
        Lane added = bit;                                   \
        Lane differ = sum ^ added;                          \
        sum = differ ^ carry;                               \
        carry = (differ & carry) | (~differ & added);       \
    }

// A ripple-carry adder. It works modulo 2^BITS, so a count may be negative, in two's complement.
Counts sumOf(Counts one, Counts other) {
    uvec4 carry = uvec4(0u);
    EACH_BIT(ADD_BIT(uvec4, one.bits[b], other.bits[b], carry))
    return one;
}

Counts loadCounts(int column, int strip) {
    Counts counts;
    EACH_BIT(counts.bits[b] = imageLoad(stripSums, texelIn(BITS, column, strip, b));)
    return counts;
}

void storeCounts(int column, int strip, Counts counts) {
    EACH_BIT(imageStore(stripSums, texelIn(BITS, column, strip, b), counts.bits[b]);)
}
