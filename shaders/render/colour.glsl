// colour.glsl: conversions between light and the numbers that a screen takes.

vec3 encodeSrgb(vec3 light) {
    light = clamp(light, 1e-7, 1.0);
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

float luminance(vec3 light) { return dot(light, vec3(0.2126, 0.7152, 0.0722)); }

// The light of a flame. Heat 0 to 1 stands for 1000 K to 3000 K; the hues are fitted to Planck's law in linear sRGB.
// True brightness grows ten million times over that range, so a gentler curve takes its place.
vec3 flameLight(float heat) {
    heat = clamp(heat, 0.0, 1.25);
    vec3 hue = vec3(1.0, 0.01 + 0.47 * heat * sqrt(heat), 0.15 * heat * heat * heat);
    return hue * heat * heat * (1.0 + 3.0 * heat * heat);
}
