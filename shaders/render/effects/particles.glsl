// particles.glsl: what embers and smoke share. One invocation owns one slot of the pool, for good.
// In:  flow    the fluid fire's velocity in picture heights per second, if hasFlow
//      chance  that a try at a pixel with one birth or death gives a particle; tries, per free slot and step
// Out: places      xyz, and in w the share of life that is left. 0 is a free slot.
//      velocities  xyz per second, and in w a random number that the particle keeps
//
// Free slots look for work, where the usual way has births claim slots from a counter. That needs no atomics, whose
// order would differ from run to run, and the picture with it.
#include "hash.glsl"
#include "render/effects/view.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 0) restrict buffer Places { vec4 places[]; };
layout(std430, binding = 1) restrict buffer Velocities { vec4 velocities[]; };
uniform sampler2D flow;
uniform bool hasFlow;
uniform uint count, stepNumber;
uniform int tries;
uniform float dt, chance;

// Four numbers from 0 up to 1, which differ with the slot, the step and `salt`.
vec4 random(int salt) {
    uint seed = scramble(gl_GlobalInvocationID.x + scramble(stepNumber * 64u + uint(salt)));
    return vec4(scramble(uvec4(seed) + uvec4(0u, 1u, 2u, 3u)) >> 8) / 16777216.0;
}

vec4 groundAt(vec2 place) { return textureLod(ground, place, 0.0); }

// From the depths beside a place. Of each pair, the nearer in depth is the one on the same surface.
vec3 groundNormal(vec2 place) {
    vec2 pixel = 1.0 / vec2(textureSize(ground, 0));
    float depth = groundAt(place).r;
    vec3 along[2];
    for (int axis = 0; axis < 2; ++axis) {
        vec2 side = axis == 0 ? vec2(pixel.x, 0.0) : vec2(0.0, pixel.y);
        float ahead = groundAt(place + side).r - depth;
        float behind = depth - groundAt(place - side).r;
        along[axis] = unproject(place + side, depth + clamp(abs(ahead) < abs(behind) ? ahead : behind, -1.0, 1.0)) - unproject(place, depth);
    }
    vec3 normal = cross(along[0], along[1]);
    return normal / max(length(normal), 1e-20);
}

// Looks for a birth (channel 1) or a death (channel 2) at random places of the picture.
bool findSource(int channel, out vec3 point, out vec3 normal) {
    vec3 found = vec3(0.0);
    for (int i = 0; i < tries; ++i) {
        vec4 dice = random(i);
        vec4 there = groundAt(dice.xy);
        if (dice.z < there[channel] * chance) found = vec3(dice.xy, there.r);
    }
    point = normal = vec3(0.0);
    if (found.z == 0.0) return false;
    point = unproject(found.xy, found.z);
    normal = groundNormal(found.xy);
    return true;
}

// Three octaves of waves, each turned another way. Every one is its own curl, so the sum swirls and never gathers.
vec3 curlNoise(vec3 point) {
    const mat3 TURN = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    float time = float(stepNumber & 0xfffffu) * dt;
    mat3 turned = TURN;
    vec3 sum = vec3(0.0);
    for (int octave = 0; octave < 3; ++octave) {
        float frequency = 1.3 + float(octave * octave) * 1.4;
        vec3 phase = turned * point * frequency + time * vec3(0.7, -0.9, 0.5) * float(octave + 1);
        sum += (sin(phase.yzx) + cos(phase.zxy)) * turned * (0.5 / float(octave + 1));
        turned = TURN * turned;
    }
    return sum;
}

// The air's velocity: the fire's flow at the point's place in the view, and some swirl.
vec3 airAt(vec3 point, float swirl) {
    vec3 seen = project(point);
    bool inFlow = hasFlow && seen.z > 0.0 && seen.xy == clamp(seen.xy, 0.0, 1.0);
    vec2 carried = inFlow ? textureLod(flow, seen.xy, 0.0).xy * viewSpread.y * min(seen.z, 20.0) : vec2(0.0);
    return viewAxes * vec3(carried, 0.0) + swirl * curlNoise(point);
}
