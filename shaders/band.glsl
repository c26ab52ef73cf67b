// band.glsl: for a compute shader whose work may be cut into several dispatches, each a band of rows of work groups.
// GL numbers the groups of every dispatch from 0, so use these functions in place of the built-in variables.
// In: firstGroupRow  where this band starts; Program::dispatchInBands sets it
// Include it after the work group's size is declared.
uniform uint firstGroupRow;

// What gl_WorkGroupID and gl_GlobalInvocationID would be if the work were a single dispatch.
ivec2 workGroupId() { return ivec2(gl_WorkGroupID.x, gl_WorkGroupID.y + firstGroupRow); }
ivec2 invocationId() { return workGroupId() * ivec2(gl_WorkGroupSize.xy) + ivec2(gl_LocalInvocationID.xy); }
