// strip_sums.comp: Larger than Life's first pass. It sums how the counts change from a strip's top to its bottom.
// In:  see change.glsl
// Out: stripSums
#include "sim/range/change.glsl"

void main() {
    ivec2 at = columnAndStrip();
    if (at.y >= strips) return;
    Counts sum = noCounts();
    for (int row = topOfStrip(at.y); row < topOfStrip(at.y + 1); ++row) sum = movedDownTo(at.x, row, sum);
    storeCounts(at.x, at.y, sum);
}
