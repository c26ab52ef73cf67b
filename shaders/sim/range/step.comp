// step.comp: Larger than Life's third pass. It carries the counts down a strip, and applies the rule to each row.
// In:  see change.glsl, and
//      BIRTH, SURVIVAL  lists of the counts at which each begins and ends, in turn
//      STATES           2, or more if cells that fail to survive pass through dying states
// Out: target           the next generation
#include "sim/range/change.glsl"

const int birthLimits[] = int[](BIRTH);
const int survivalLimits[] = int[](SURVIVAL);

// A bit-sliced comparator. Going up from the lowest bit, each that differs from the limit's overrules the others.
uvec4 atLeast(Counts counts, int limit) {
    uvec4 result = uvec4(~0u);
    EACH_BIT(result = (limit >> b & 1) == 1 ? COUNTS(b) & result : COUNTS(b) | result;)
    return result;
}

// A dying cell's age is a bit-sliced number too. It counts up from 1, and after the last state goes back to 0.
void applyRule(int column, int row, uvec4 isBorn, uvec4 survives) {
    // Where the registers cannot hold all the planes beside the counts, a uniform keeps the loops from being unrolled.
    int planes = BITS + PLANES > 20 ? gridPlanes : PLANES;
    uvec4 dying = uvec4(0u), staysDying = uvec4(0u);
    for (int plane = 1; plane < planes; ++plane) {
        uvec4 age = imageLoad(source, texelOf(column, row, plane));
        dying |= age;
        staysDying |= (2 * (STATES - 2) >> plane & 1) == 1 ? ~age : age;
    }
    uvec4 alive = imageLoad(source, texelOf(column, row, 0));
    uvec4 carry = dying | (alive & ~survives);
    for (int plane = 1; plane < planes; ++plane) {
        uvec4 age = imageLoad(source, texelOf(column, row, plane));
        storeWord(column, row, plane, (age ^ carry) & staysDying, 1);
        carry &= age;
    }
    storeWord(column, row, 0, (alive & survives) | (~alive & ~dying & isBorn), 1);
}

void main() {
    Strip strip = ownStrip();
    int end = min(strip.top + stripRows, gridSize.y);
    if (strip.number >= strips || end <= 0) return;
    Counts counts;
#if SCANS
    EACH_BIT(COUNTS(b) = imageLoad(stripSums, texelIn(BITS, strip.column, strip.number, b));)
    int start = strip.top;
#else
    EACH_BIT(COUNTS(b) = uvec4(0u);)
    int start = strip.firstLiveRow - RANGE;
#endif
    for (int row = start; row < end; ++row) {
        moveDownTo(strip, row, counts);
        if (row < max(strip.top, 0)) continue;
        uvec4 isBorn = uvec4(0u), survives = uvec4(0u);
        for (int i = 0; i < birthLimits.length(); ++i) isBorn ^= atLeast(counts, birthLimits[i]);
        for (int i = 0; i < survivalLimits.length(); ++i) survives ^= atLeast(counts, survivalLimits[i]);
        applyRule(strip.column, row, isBorn, survives);
    }
}
