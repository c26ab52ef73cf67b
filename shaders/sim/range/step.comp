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
    EACH_BIT(result = (limit >> b & 1) == 1 ? counts.bits[b] & result : counts.bits[b] | result;)
    return result;
}

// A dying cell's age is a bit-sliced number too. It counts up from 1, and after the last state goes back to 0.
void applyRule(inout uvec4 word[PLANES], uvec4 isBorn, uvec4 survives) {
    uvec4 dying = uvec4(0u), staysDying = uvec4(0u);
    EACH_PLANE(if (p > 0) {
        dying |= word[p];
        staysDying |= (2 * (STATES - 2) >> p & 1) == 1 ? ~word[p] : word[p];
    })
    uvec4 carry = dying | (word[0] & ~survives);
    word[0] = (word[0] & survives) | (~word[0] & ~dying & isBorn);
    EACH_PLANE(if (p > 0) {
        uvec4 before = word[p];
        word[p] = (before ^ carry) & staysDying;
        carry &= before;
    })
}

void main() {
    ivec2 at = columnAndStrip();
    if (at.y >= strips || topOfStrip(at.y + 1) <= 0) return;
    int top = topOfStrip(at.y);
#if SCANS
    Counts counts = loadCounts(at.x, at.y);
#else
    Counts counts = noCounts();
    firstLiveRow = top - RANGE;
#endif
    for (int row = SCANS == 1 ? top : top - 2 * RANGE; row < min(top + stripRows, gridSize.y); ++row) {
        counts = movedDownTo(at.x, row, counts);
        if (row < max(top, 0)) continue;
        uvec4 isBorn = uvec4(0u), survives = uvec4(0u);
        for (int i = 0; i < birthLimits.length(); ++i) isBorn ^= atLeast(counts, birthLimits[i]);
        for (int i = 0; i < survivalLimits.length(); ++i) survives ^= atLeast(counts, survivalLimits[i]);

        uvec4 word[PLANES];
        EACH_PLANE(word[p] = imageLoad(source, texelOf(at.x, row, p));)
        applyRule(word, isBorn, survives);
        EACH_PLANE(storeWord(at.x, row, p, word[p], 1);)
    }
}
