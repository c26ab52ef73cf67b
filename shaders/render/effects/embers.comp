// embers.comp: throws sparks from births, and moves them for one fixed step.
// In:  see particles.glsl, and
//      launch             the speed at which a spark leaves the surface
//      lifetime           of the longest-lived spark, in seconds
//      gravity, buoyancy  accelerations; buoyancy fades as the spark cools
//      drag               how fast a spark takes on the air's velocity, per second; swirl, see airAt
//      bounce             the share of its speed that a spark keeps off a surface
#include "render/effects/particles.glsl"

uniform float launch, lifetime, gravity, buoyancy, drag, swirl, bounce;

// A depth buffer holds only the front of things, so a surface is taken to be this thick.
const float THICKNESS = 0.3;

vec3 bounced(vec3 velocity, vec3 normal) {
    vec3 into = dot(velocity, normal) * normal;
    return 0.8 * (velocity - into) - bounce * into;
}

void main() {
    uint me = gl_GlobalInvocationID.x;
    if (me >= count) return;
    vec4 place = places[me];
    if (place.w <= 0.0) {
        vec3 point, normal;
        if (!findSource(1, point, normal)) return;
        vec4 dice = random(32);
        if (hasFloor) point.y = max(point.y, 0.0);
        places[me] = vec4(point, 1.0);
        velocities[me] = vec4(launch * (0.2 + dice.w * dice.w) * (normal + 1.4 * (dice.xyz - 0.5)), random(33).x);
        return;
    }

    vec3 velocity = velocities[me].xyz;
    float own = velocities[me].w;
    // Light sparks float, and heavy ones fall.
    vec3 acceleration = vec3(0.0, buoyancy * place.w * 2.0 * (1.0 - own) - gravity, 0.0);
    velocity = mix(airAt(place.xyz, swirl), velocity, exp(-drag * (1.15 - own) * dt));
    vec3 next = place.xyz + (velocity + 0.5 * acceleration * dt) * dt;
    velocity += acceleration * dt;

    vec3 seen = project(next);
    float sunk = seen.z - groundAt(seen.xy).r;
    if (sunk > 0.0 && sunk < THICKNESS && seen.xy == clamp(seen.xy, 0.0, 1.0)) {
        vec3 normal = groundNormal(seen.xy);
        if (dot(velocity, normal) < 0.0) {
            velocity = bounced(velocity, normal);
            next = place.xyz + velocity * dt;
        }
    }
    // The floor reaches beyond the picture, so it is a plane and not a depth.
    if (hasFloor && next.y < 0.0) {
        next.y = 0.0;
        if (velocity.y < 0.0) velocity = bounced(velocity, vec3(0.0, 1.0, 0.0));
    }
    places[me] = vec4(next, place.w - dt / (lifetime * (0.3 + 0.7 * fract(own * 97.0))));
    velocities[me] = vec4(velocity, own);
}
