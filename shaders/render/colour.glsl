// colour.glsl: conversions between light and the numbers that a screen takes.

vec3 encodeSrgb(vec3 light) {
    light = clamp(light, 1e-7, 1.0);
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

float luminance(vec3 light) { return dot(light, vec3(0.2126, 0.7152, 0.0722)); }
