// cells.glsl: how cells look, on the flat view and on surfaces alike.
// In: canvas         from cell_canvas.frag
//     canvasIsCells  whether a texel is a single cell, and so may be given a shape
//     colours in linear light; gap and roundness as fractions of a cell
uniform sampler2D canvas;
uniform bool canvasIsCells;
uniform vec3 youngColour, matureColour, oldColour, trailColour, dyingColour;
uniform float cellGap, cellRoundness;
uniform float survivorFuel;

struct CellSample {
    vec4 state;   // Alive, young, recently dead, dying.
    float cover;  // How much of the pixel the cell's rounded shape fills.
};

// `at` counts canvas texels. `dx` and `dy` are its change per pixel.
CellSample sampleCells(vec2 at, vec2 dx, vec2 dy) {
    // Bending the coordinate turns bilinear filtering into an exact box filter one pixel wide.
    vec2 footprint = clamp(abs(dx) + abs(dy), 1e-5, 1.0);
    vec2 border = floor(at + 0.5);
    vec2 sharp = border + clamp((at - border) / footprint, -0.5, 0.5);
    vec2 size = vec2(textureSize(canvas, 0));
    float minified = 0.5 * log2(max(max(dot(dx, dx), dot(dy, dy)), 1.0));
    vec4 state = textureLod(canvas, sharp / size, minified);

    // Shapes fade out from 8 down to 3 pixels a cell, before they can beat against the pixels.
    float pixel = max(footprint.x, footprint.y);
    float shaped = canvasIsCells ? smoothstep(3.0, 8.0, 1.0 / pixel) : 0.0;
    float halfSide = 0.5 - 0.5 * cellGap;
    float radius = cellRoundness * 2.0 * halfSide;
    vec2 corner = abs(fract(at) - 0.5) - halfSide + radius;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
    float area = 4.0 * halfSide * halfSide - 0.858 * radius * radius;
    return CellSample(state, mix(area, clamp(0.5 - outside / pixel, 0.0, 1.0), shaped));
}

vec3 cellLight(vec4 state) {
    float youth = state.y / max(state.x, 1e-6);
    vec3 living = mix(mix(oldColour, matureColour, min(2.0 * youth, 1.0)), youngColour, max(2.0 * youth - 1.0, 0.0));
    return living * state.x + trailColour * state.z * (1.0 - state.w) + dyingColour * state.w;
}

float cellFuel(vec4 state) { return mix(survivorFuel * state.x, state.x, state.y * state.y / max(state.x * state.x, 1e-6)); }
