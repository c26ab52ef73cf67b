// scan.comp: Larger than Life's second pass. It replaces each strip's sum with the sum of all the strips above it.
// In:  strips  how many there are
// In and out: stripSums; see counts.glsl. One work group takes one column of words.
// Each invocation sums a run of strips. The runs are then joined in shared memory, by the prefix sum that doubles its
// reach in each round (Hillis and Steele, "Data Parallel Algorithms", 1986).
#include "sim/range/counts.glsl"

layout(local_size_x = 32) in;
#include "band.glsl"

const int RUNS = 32;  // One for each invocation.
uniform int strips;

// Two sets of sums, which the rounds read and write in turn. At a long range, the registers could not hold them.
shared uvec4 sums[2][BITS][RUNS];

void main() {
    int column = workGroupId().y;
    int run = int(gl_LocalInvocationIndex);
    int runLength = (strips + RUNS - 1) / RUNS;
    int first = run * runLength;
    int end = min(first + runLength, strips);

    // Each run starts with the sum of the one above it, so that it ends with the sum of all above it.
    EACH_BIT(sums[0][b][run] = uvec4(0u);)
    for (int strip = max(first - runLength, 0); strip < min(first, strips); ++strip) {
        uvec4 carry = uvec4(0u);
        EACH_BIT(ADD_BIT(uvec4, sums[0][b][run], imageLoad(stripSums, texelIn(BITS, column, strip, b)), carry))
    }
    int now = 0;
    for (int distance = 1; distance < RUNS; distance *= 2, now = 1 - now) {
        memoryBarrierShared();
        barrier();
        uvec4 carry = uvec4(0u);
        EACH_BIT(
            uvec4 sum = sums[now][b][run];
            if (run >= distance) ADD_BIT(uvec4, sum, sums[now][b][run - distance], carry)
            sums[1 - now][b][run] = sum;
        )
    }
    for (int strip = first; strip < end; ++strip) {
        uvec4 carry = uvec4(0u);
        EACH_BIT(
            ivec3 texel = texelIn(BITS, column, strip, b);
            uvec4 own = imageLoad(stripSums, texel);
            imageStore(stripSums, texel, sums[now][b][run]);
            ADD_BIT(uvec4, sums[now][b][run], own, carry)
        )
    }
}
