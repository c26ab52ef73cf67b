// smoke.comp: lets puffs rise from deaths, for one fixed step.
// In: see particles.glsl; rise, their speed upward; lifetime in seconds; swirl, see airAt
#include "render/effects/particles.glsl"

uniform float rise, lifetime, swirl;

void main() {
    uint me = gl_GlobalInvocationID.x;
    if (me >= count) return;
    vec4 place = places[me];
    if (place.w <= 0.0) {
        vec3 point, normal;
        if (!findSource(2, point, normal)) return;
        places[me] = vec4(point, 1.0);
        velocities[me] = vec4(0.5 * normal, random(32).x);
        return;
    }
    vec4 velocity = velocities[me];
    // Smoke is too heavy to follow every lick of the flames.
    vec3 air = 0.35 * airAt(place.xyz, swirl / 0.35) + vec3(0.0, rise, 0.0);
    velocity.xyz = mix(air, velocity.xyz, exp(-2.0 * dt));
    place += vec4(velocity.xyz, -1.0 / (lifetime * (0.6 + 0.4 * velocity.w))) * dt;
    if (hasFloor) place.y = max(place.y, 0.0);
    places[me] = place;
    velocities[me] = velocity;
}
