// frame_average.frag: one step in averaging pictures as light, for supersampling and motion blur.
// See Haeberli and Akeley, "The Accumulation Buffer: Hardware Support for High-Quality Rendering", 1990.
// In:  source         `factor` times as large as the target; sRGB if `decodes`, else linear
//      weight
//      dither, frame  as in tone_map.frag
// Out: colour         the weighted mean of the source's pixels under this one; sRGB if `encodes`, else linear.
//                     Alpha is averaged as it is.
#include "render/colour.glsl"

uniform sampler2D source;
uniform int factor;
uniform bool decodes, encodes;
uniform float weight, dither;
uniform uint frame;
out vec4 colour;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < factor * factor; ++i) {
        vec4 pixel = texelFetch(source, ivec2(gl_FragCoord.xy) * factor + ivec2(i % factor, i / factor), 0);
        sum += decodes ? vec4(decodeSrgb(pixel.rgb), pixel.a) : pixel;
    }
    colour = sum * weight / float(factor * factor);
    if (encodes) colour.rgb = encodeSrgb(colour.rgb) + dither * ditherAt(uvec2(gl_FragCoord.xy), frame);
}
