// spacetime.frag: marches each pixel's ray through the volume, from voxel to voxel and over empty bricks at once.
// This is a 3D DDA; see Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing", 1987.
// In:  voxels, bricks, colours  see spacetime_record.comp. Here z counts layers, and runs on past the ring's end.
//      low, high       the box of voxels that is valid; the newest generation lies just below high.z
//      ringMask        the number of layers less one; fullHeight, the generations that a full volume shows
//      worldToVoxels, clipToWorld, eye; pixel, a pixel's size in the picture; RAYS per pixel
//      cutPlane        in the scene: what lies where dot(cutPlane, point) > 0 is left out
//      opacity         of one voxel; cells.glsl, for the colours; baseColour, that of what has settled
//      backdrop        the light behind the volume; see post/matte.frag
// Out: light           linear HDR, with the distance from the eye in alpha
#include "render/cells/cells.glsl"
#include "render/views/pixel_ray.glsl"
#include "render/views/studio_lighting.glsl"

uniform usampler2DArray voxels, bricks, colours;
uniform ivec3 low, high;
uniform int ringMask;
uniform mat4 worldToVoxels;
uniform vec3 baseColour;
uniform vec4 cutPlane;
uniform vec2 pixel;
uniform float opacity, fullHeight, backdrop;
in vec2 screen;
out vec4 light;

const int BRICK = 8;
const float BACKGROUND_DISTANCE = 100.0;
const float LEAST_TRANSMITTANCE = 0.02;  // A ray ends once the cloud hides all but this much.

// 1 if the voxel holds a cell, else 0.
float solid(ivec3 voxel) {
    ivec3 at = clamp(voxel, low, high - 1);
    uint word = texelFetch(voxels, ivec3(at.x >> 5, at.y, at.z & ringMask), 0).r;
    return at == voxel ? float((word >> (at.x & 31)) & 1u) : 0.0;
}

bool brickHoldsAny(ivec3 voxel) {
    uint fourBricks = texelFetch(bricks, ivec3(voxel.x >> 5, voxel.y >> 3, (voxel.z & ringMask) >> 3), 0).r;
    int firstBit = voxel.x & 24;
    return ((fourBricks >> firstBit) & 255u) != 0u;
}

vec3 colourOf(ivec3 voxel) {
    uint colour = texelFetch(colours, ivec3(voxel.xy, max(voxel.z, low.z) & ringMask), 0).r;
    return vec3(colour >> 11, colour >> 5 & 63u, colour & 31u) / vec3(31.0, 63.0, 31.0);
}

// What is changing glows, and cools as it sinks into the past. What has settled only reflects the studio's light.
// The weights were chosen by eye.
vec3 shadeVoxel(ivec3 voxel, vec3 normal, float open) {
    float age = float(high.z - 1 - voxel.z) / fullHeight;
    // A cell counts as settled if it was there two and six generations before, as in a still life or a blinker.
    float restless = 1.0 - solid(voxel - ivec3(0, 0, 2)) * solid(voxel - ivec3(0, 0, 6));
    vec3 cooled = mix(mix(matureColour, oldColour, sqrt(age)), trailColour, age * age);
    vec3 glow = age == 0.0 ? youngColour : cooled * mix(0.0, 0.9, restless);
    float facing = max(dot(normal, KEY_LIGHT), 0.0);
    vec3 surface = baseColour;
#if OWN_COLOURS
    vec3 own = colourOf(voxel);
    restless = own != colourOf(voxel - ivec3(0, 0, 1)) ? 1.0 : 1.0 - solid(voxel - ivec3(0, 0, 1));
    glow = lightOfState(own, restless) * (age == 0.0 ? 1.0 : 0.5 * restless);
    surface = 0.5 * lightOfColour(own, isOnPaper);
#endif
    vec3 lit = surface * studioBrightness * (0.05 + 0.6 * facing + 0.12 * max(normal.x, 0.0));
    return (glow * (0.15 + 1.1 * facing) + lit * (1.0 - restless)) * open * (1.0 - age * age);
}

// Ambient occlusion: how much of the sky a face sees, judged from four voxels that stand over it and before it.
float openness(ivec3 voxel, ivec3 face) {
    ivec3 before = voxel + face;
    return 1.0 - 0.3 * solid(before + ivec3(0, 0, 1)) - 0.2 * solid(before + ivec3(0, 0, 3)) -
           0.15 * solid(before + face) - 0.15 * solid(before + ivec3(-1, 1, 5));
}

// The axis along which `distances` is `nearest`.
ivec3 axisOf(float nearest, vec3 distances) {
    if (nearest == distances.x) return ivec3(1, 0, 0);
    if (nearest == distances.y) return ivec3(0, 1, 0);
    return ivec3(0, 0, 1);
}

// The light along the ray through a place of the picture, and the distance to its first voxel.
vec4 march(vec2 place) {
    vec3 ray = rayThrough(place);
    vec3 origin = (worldToVoxels * vec4(eye, 1.0)).xyz;
    vec3 way = mat3(worldToVoxels) * ray;
    way = mix(way, vec3(1e-6), lessThan(abs(way), vec3(1e-6)));  // So that it can be divided by.
    vec3 forward = step(0.0, way);                               // 1 along each axis that the ray goes up, else 0.

    // The slab test clips the ray to the volume's box, from t to end. The cut plane then shortens it.
    vec3 entries = (mix(vec3(high), vec3(low), forward) - origin) / way;
    vec3 exits = (mix(vec3(low), vec3(high), forward) - origin) / way;
    float t = max(max(entries.x, entries.y), max(entries.z, 0.0));
    float end = min(min(exits.x, exits.y), exits.z);
    vec3 face = -sign(way) * step(t, entries);
    float closing = dot(cutPlane.xyz, ray);
    float atCut = -dot(cutPlane, vec4(eye, 1.0)) / (abs(closing) > 1e-6 ? closing : 1e-6);
    if (closing > -1e-6) end = min(end, atCut);
    if (closing <= -1e-6 && atCut > t) {
        t = atCut;
        face = cutPlane.xzy;
    }

    // The voxel is stepped in integers, so that rounding can never make the ray stall.
    ivec3 voxel = clamp(ivec3(floor(origin + way * t)), low, high - 1);
    vec3 sum = vec3(0.0);
    float transmittance = 1.0;
    float depth = BACKGROUND_DISTANCE;
    while (t < end && transmittance > LEAST_TRANSMITTANCE && voxel == clamp(voxel, low, high - 1)) {
        // The ray crosses a cube of this side next.
        int side = brickHoldsAny(voxel) ? 1 : BRICK;
        ivec3 corner = voxel & -side;
        vec3 walls = (vec3(corner) + forward * float(side) - origin) / way;
        float next = min(min(walls.x, walls.y), walls.z);
        if (side == 1 && solid(voxel) > 0.0) {
            depth = min(depth, t);
            if (opacity >= 1.0) break;
            // Front-to-back compositing, with the opacity corrected for the length of the path through the voxel.
            float path = max((min(next, end) - t) * length(way), 1e-6);
            float absorbed = transmittance * (1.0 - pow(1.0 - opacity, path));
            sum += absorbed * shadeVoxel(voxel, mix(KEY_LIGHT, face.xzy, opacity), 2.0 - opacity);
            transmittance -= absorbed;
        }
        // Along the axis of the nearest wall, step through it. Along the others, stay in the cube and never go back.
        ivec3 axis = axisOf(next, walls);
        ivec3 beyondWall = corner - 1 + ivec3(forward) * (side + 1);
        ivec3 reached = clamp(ivec3(floor(origin + way * next)), corner, corner + side - 1);
        reached = ivec3(mix(vec3(min(reached, voxel)), vec3(max(reached, voxel)), forward));
        voxel = reached * (1 - axis) + beyondWall * axis;
        face = -sign(way) * vec3(axis);
        t = next;
    }
    bool hitSolid = opacity >= 1.0 && depth < BACKGROUND_DISTANCE;
    if (hitSolid) sum = shadeVoxel(voxel, face.xzy, openness(voxel, ivec3(round(face))));
    return vec4(sum + (hitSolid ? 0.0 : backdrop * transmittance), depth);
}

void main() {
    // Rotated-grid supersampling, in pixels.
    const vec2 OFFSETS[4] = vec2[](vec2(-0.125, -0.375), vec2(0.375, -0.125), vec2(0.125, 0.375), vec2(-0.375, 0.125));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < RAYS; ++i) sum += march(screen + (RAYS > 1 ? OFFSETS[i] * pixel : vec2(0.0)));
    light = sum / float(RAYS);
}
