// composite.frag: lays a caption over the picture, and both over the background.
// See Porter and Duff, "Compositing Digital Images", 1984. It blends sRGB values, as video editors do by default.
// In:  picture      the scene over black, with its coverage in alpha; sRGB, or if isLinear, linear light
//      background   a colour of the same kind
//      letters      the caption's coverage, top row first; its top left corner is at the pixel lettersAt
//      plateBox     the left, bottom, right and top of a plate behind the caption
//      plate, ink   their colours; the plate's is multiplied by its alpha
// Out: colour       opaque; or if TRANSPARENT, without the background, and not multiplied by its alpha
uniform sampler2D picture, letters;
uniform bool isLinear;
uniform vec3 background, ink;
uniform ivec2 lettersAt;
uniform ivec4 plateBox;
uniform vec4 plate;
out vec4 colour;

vec4 over(vec4 top, vec4 bottom) { return top + (1.0 - top.a) * bottom; }

// Flames and glow add light and cover nothing, which no file with alpha can say. So they get the least alpha that can
// carry their colour. Over black that changes nothing, and over white they keep their hue.
vec4 layerAt(ivec2 pixel) {
    vec4 layer = texelFetch(picture, clamp(pixel, ivec2(0), textureSize(picture, 0) - 1), 0);
    if (!isLinear) layer.a = max(max(layer.r, layer.g), max(layer.b, layer.a));
    return layer;
}

// A clear pixel takes the colour of its neighbours. Black there would leave a dark fringe once an encoder or an editor
// blurs the colours.
vec3 colourAround(ivec2 pixel) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 25; ++i) sum += layerAt(pixel + ivec2(i % 5, i / 5) - 2);
    return sum.rgb / max(sum.a, 1e-6);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 layer = layerAt(pixel);

    if (all(greaterThanEqual(pixel, plateBox.xy)) && all(lessThan(pixel, plateBox.zw))) {
        ivec2 texel = ivec2(pixel.x - lettersAt.x, lettersAt.y - pixel.y);
        ivec2 nearest = clamp(texel, ivec2(0), textureSize(letters, 0) - 1);
        float inked = texel == nearest ? texelFetch(letters, nearest, 0).r : 0.0;
        layer = over(vec4(ink, 1.0) * inked, over(plate, layer));
    }

#if TRANSPARENT
    float alpha = round(255.0 * layer.a) / 255.0;
    colour = vec4(alpha > 0.0 ? layer.rgb / alpha : colourAround(pixel), alpha);
#else
    colour = over(layer, vec4(background, 1.0));
#endif
}
