// scan.comp: Larger than Life's second pass. It replaces each strip's sum with the sum of all the strips above it.
// In:  strips  how many there are
// In and out: stripSums; see counts.glsl. One work group takes one column of words.
// Each invocation sums a run of strips. The runs are then joined in shared memory, by the prefix sum that doubles its
// reach in each round (Hillis and Steele, "Data Parallel Algorithms", 1986).
#include "sim/range/counts.glsl"

layout(local_size_x = 32) in;
#include "band.glsl"

const int RUNS = int(gl_WorkGroupSize.x);
uniform int strips;

shared uvec4 sumsOfRuns[BITS][RUNS];

// Gives the group this invocation's counts, and returns those of the one `distance` before it, if there is one.
Counts exchange(Counts own, int distance) {
    int run = int(gl_LocalInvocationIndex);
    EACH_BIT(sumsOfRuns[b][run] = own.bits[b];)
    memoryBarrierShared();
    barrier();
    Counts earlier;
    EACH_BIT(earlier.bits[b] = run >= distance ? sumsOfRuns[b][max(run - distance, 0)] : uvec4(0u);)
    memoryBarrierShared();
    barrier();
    return earlier;
}

void main() {
    int column = workGroupId().y;
    int runLength = (strips + RUNS - 1) / RUNS;
    int first = int(gl_LocalInvocationIndex) * runLength;
    int end = min(first + runLength, strips);

    Counts sum = noCounts();
    for (int strip = first; strip < end; ++strip) sum = sumOf(sum, loadCounts(column, strip));
    for (int distance = 1; distance < RUNS; distance *= 2) sum = sumOf(sum, exchange(sum, distance));

    Counts above = exchange(sum, 1);
    for (int strip = first; strip < end; ++strip) {
        Counts own = loadCounts(column, strip);
        storeCounts(column, strip, above);
        above = sumOf(above, own);
    }
}
