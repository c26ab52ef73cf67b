// floor.frag: the floor and the darkness behind, found by following each pixel's ray.
// In:  clipToWorld, eye; floorLight from floor_bake.frag, reaching floorReach from the axis
//      glowMap, from floor_glow.comp; see fire_light.glsl; lampTint, as in materials.glsl
//      fireGlow, caustic, reflection  the strengths of the cells' glow, the caustic and the mirror image
//      backdrop  the light behind the scene, which shows through the floor but for the shadow; see post/matte.frag
// Out: light  linear HDR, with the distance from the eye in alpha
#include "render/fire/fire_light.glsl"
#include "render/views/floor_map.glsl"
#include "render/views/pixel_ray.glsl"
#include "render/views/studio_lighting.glsl"

uniform sampler2D floorLight, glowMap;
uniform float floorReach, fireGlow, reflection, backdrop;
uniform vec3 caustic;
uniform vec4 lampTint;
in vec2 screen;
out vec4 light;

const float BACKGROUND_DISTANCE = 100.0;
const vec3 FLOOR_COLOUR = vec3(0.011, 0.012, 0.017);
const float SHADOW_STRENGTH = 1.15;  // Above 1, so that the shadow has a black core.
const float SHADOW_COVER = 0.55;     // How much of a background the shadow's core hides.
const float LIGHT_MAP_BLUR = 1.5;    // A mipmap level.
const vec3 FIRELIGHT_SHARE = vec3(0.009);  // Of the fire's light, the floor gives back this much.

void main() {
    vec3 ray = rayThrough(screen);
    bool hitsFloor = ray.y < -1e-3 && eye.y > 0.0;
    float travelled = hitsFloor ? min(-eye.y / ray.y, BACKGROUND_DISTANCE) : BACKGROUND_DISTANCE;
    vec2 at = (eye + ray * travelled).xz;
    float squared = dot(at, at);

    // Red is shadow and green is the caustic. Both fade out before the light map ends.
    float withinMap = 1.0 - smoothstep(0.7, 1.0, sqrt(squared) / floorReach);
    vec2 baked = textureLod(floorLight, at / floorReach * 0.5 + 0.5, LIGHT_MAP_BLUR).rg * withinMap;
    float poolOfLight = exp(-squared / 20.0);
    float unshadowed = max(1.0 - SHADOW_STRENGTH * baked.r, 0.0);
    vec3 inLamplight = mix(FLOOR_COLOUR, 0.5 * FLOOR_COLOUR.g * lampTint.rgb, lampTint.a);
    vec3 lamp = studioBrightness * (inLamplight * poolOfLight * unshadowed + caustic * baked.g);

    vec2 place = placeOnFloor(at);
    vec3 warmth = fireGlow * textureLod(glowMap, place, 0.0).rgb + FIRELIGHT_SHARE * fireOnFloorAt(place);
    // The floor dims toward the horizon, which keeps the darkness behind black.
    vec3 lit = lamp + (hitsFloor ? warmth * exp(-squared / 24.0) : vec3(0.0));
    float behind = backdrop * mix(1.0 - SHADOW_COVER, 1.0, unshadowed);
    light = vec4(lit + reflection * fireInFloorMirrorAt(screen) + behind, travelled);
}
