// counts.glsl: a count for each of a word's 128 cells, bit-sliced: one word holds bit b of all of them.
// In: BITS            enough for the cells of a whole neighbourhood
//     EACH_BIT(code)  an unrolled loop over the bits b, unless SHARES_COUNTS
//     SHARES_COUNTS   1 if they are too many for a GPU's registers, and are kept in shared memory instead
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

#if SHARES_COUNTS
uniform int bits;  // BITS again. As a uniform, it keeps the compiler from unrolling the loop and loading all at once.
#define EACH_BIT(code) for (int b = 0; b < bits; ++b) { code }
#endif

// A full adder: adds one bit to `sum`, and leaves the carry for the next. A chain of them adds modulo 2^BITS, so a
// count may be negative, in two's complement.
#define ADD_BIT(Lane, sum, bit, carry)                      \
    {                                                       \
        Lane added = bit;                                   \
        Lane differ = sum ^ added;                          \
        sum = differ ^ carry;                               \
        carry = (differ & carry) | (~differ & added);       \
    }
