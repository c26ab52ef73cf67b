// matte.frag: finds how much of each pixel the scene covers, from what a backdrop adds to it.
// This is triangulation matting; see Smith and Blinn, "Blue Screen Matting", 1996.
// In:  overBlack, overWhite  the same scene in front of a backdrop of 0 and of 1
// Out: colour                the coverage, in alpha
uniform sampler2D overBlack, overWhite;
out vec4 colour;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 seenThrough = texelFetch(overWhite, pixel, 0).rgb - texelFetch(overBlack, pixel, 0).rgb;
    colour = vec4(clamp(1.0 - max(seenThrough.r, max(seenThrough.g, seenThrough.b)), 0.0, 1.0));
}
