// surface.frag: a dark glossy surface, lit by two lamps, on which the cells and their fire glow.
// In:  see surface.vert, cells.glsl and painted_fire.glsl; eye, the camera's position
// Out: light  linear HDR
#include "render/cells.glsl"
#include "render/painted_fire.glsl"

uniform vec3 eye;
in vec3 worldPosition, worldNormal;
in vec2 canvasAt;
out vec4 light;

vec3 lamp(vec3 direction, vec3 colour, vec3 normal, vec3 toEye) {
    float shine = pow(max(dot(normal, normalize(direction + toEye)), 1e-4), 160.0);
    return colour * max(dot(normal, direction), 0.0) * (0.025 + 1.2 * shine);
}

void main() {
    vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
    vec3 toEye = normalize(eye - worldPosition);
    float fresnel = 0.04 + 0.96 * pow(clamp(1.0 - dot(normal, toEye), 1e-4, 1.0), 5.0);
    CellSample cells = sampleCells(canvasAt, dFdx(canvasAt), dFdy(canvasAt));
    vec3 glow = cellLight(cells.state) * cells.cover + paintedFire(canvasAt);
    vec3 lit = lamp(normalize(vec3(-0.5, 0.8, 0.6)), vec3(1.0, 0.95, 0.9), normal, toEye) +
               lamp(normalize(vec3(0.9, 0.3, 0.1)), vec3(0.3, 0.45, 0.8), normal, toEye);
    light = vec4(mix(glow + lit, vec3(0.12, 0.16, 0.25), fresnel * fresnel), 1.0);
}
