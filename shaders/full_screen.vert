// full_screen.vert: one triangle that covers the viewport, with no vertex buffer.
// Out: screen  0 to 1 across the viewport, origin at bottom left
out vec2 screen;

void main() {
    screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(screen * 2.0 - 1.0, 0.0, 1.0);
}
