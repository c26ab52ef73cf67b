// saxpy.comp: y = alpha * x + y, the "hello, world" of GPU computing. `emberlife doctor` runs it.
// In and out: x and y, of equal length, a multiple of 256 vectors. One invocation per four numbers.
layout(local_size_x = 256) in;
layout(std430, binding = 0) restrict readonly buffer X { vec4 x[]; };
layout(std430, binding = 1) restrict buffer Y { vec4 y[]; };
uniform float alpha;

void main() { y[gl_GlobalInvocationID.x] += alpha * x[gl_GlobalInvocationID.x]; }
