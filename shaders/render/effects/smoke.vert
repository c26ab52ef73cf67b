// smoke.vert: a quad that faces the eye for each puff, which swells and thins with age.
// In:  place, velocity  per instance, far ones first; see particles.glsl
//      size             the radius that a puff grows to; opacity, at its thickest
// Out: offset           from -1 to 1 across the quad; point, the same place in the scene
//      puff             its life that is left, its random number, its opacity and its radius
#include "render/effects/view.glsl"

layout(location = 0) in vec4 place;
layout(location = 1) in vec4 velocity;
uniform float size, opacity;
out vec2 offset;
out vec3 point;
flat out vec4 puff;

void main() {
    float life = clamp(place.w, 0.0, 1.0);
    float radius = size * (0.15 + 0.85 * sqrt(1.0 - life)) * (0.6 + 0.4 * fract(velocity.w * 13.0));
    offset = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    point = place.xyz + viewAxes * vec3(offset * radius, 0.0);
    vec3 seen = project(point);
    puff = vec4(life, velocity.w, opacity * life * smoothstep(0.0, 0.3, 1.0 - life) * smoothstep(0.5, 2.0, seen.z), radius);
    gl_Position = puff.z > 0.0 ? vec4(seen.xy * 2.0 - 1.0, 0.0, 1.0) : vec4(2.0, 2.0, 0.0, 1.0);
}
