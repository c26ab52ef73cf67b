// surface.vert: places a mesh, and finds each vertex on the canvas of cells.
// In:  position, normal  model space, y up
//      uv                u is 1 once round the body
// Out: worldPosition, worldNormal, and canvasAt in canvas texels
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
uniform mat4 worldToClip;
uniform mat3 uvToCanvas;
out vec3 worldPosition, worldNormal;
out vec2 canvasAt;

void main() {
    worldPosition = position;
    worldNormal = normal;
    canvasAt = (uvToCanvas * vec3(uv, 1.0)).xy;
    gl_Position = worldToClip * vec4(position, 1.0);
}
