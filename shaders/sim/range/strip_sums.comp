// strip_sums.comp: Larger than Life's first pass. It sums how the counts change from a strip's top to its bottom.
// In:  see change.glsl
// Out: stripSums
#include "sim/range/change.glsl"

void main() {
    Strip strip = ownStrip();
    if (strip.number >= strips) return;
    Counts counts;
    EACH_BIT(COUNTS(b) = uvec4(0u);)
    for (int row = strip.top; row < strip.top + stripRows; ++row) moveDownTo(strip, row, counts);
    EACH_BIT(imageStore(stripSums, texelIn(BITS, strip.column, strip.number, b), COUNTS(b));)
}
