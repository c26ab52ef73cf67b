// state_colours.glsl: the colours of the states of a rule table. Its states do not die by degrees, so the number that
// otherwise tells of dying cells carries their mean sRGB colour, as 0xRRGGBB. A float holds those 24 bits exactly.

float packColour(vec3 srgb) { return dot(round(255.0 * clamp(srgb, 0.0, 1.0)), vec3(65536.0, 256.0, 1.0)); }

vec3 unpackColour(float colour) { return vec3(ivec3(colour) >> ivec3(16, 8, 0) & 255) / 255.0; }

// The light of a cell of this colour, in the dark. If the rule was made for white paper, light and dark change places
// and the hue stays. No state is too dark to see.
vec3 lightOfColour(vec3 srgb, bool isOnPaper) {
    const float DARKEST = 0.4;
    float highest = max(srgb.r, max(srgb.g, srgb.b));
    float lowest = min(srgb.r, min(srgb.g, srgb.b));
    float turned = isOnPaper ? 1.0 - highest - lowest : 0.0;
    return pow(max(srgb + turned + max(DARKEST - highest - turned, 0.0), 0.0), vec3(2.2));
}
