// spacetime_record.comp: adds a generation to the volume. One invocation packs eight rows of 32 cells.
// In:  the world  see cell_reader.glsl; side, the cells across the volume
//      layer      where this generation goes in the ring buffer of layers; held, how many are valid with it
// Out: voxels     one bit per cell that is not dead: bit x % 32 of texel (x / 32, y, layer)
//      bricks     byte x / 8 % 4 of texel (x / 32, y / 8, layer / 8) is not 0 if those 8 by 8 by 8 voxels hold any
//      colours    under a rule table, each voxel's sRGB colour, with 5, 6 and 5 bits for red, green and blue
#include "sim/cell_reader.glsl"

layout(local_size_x = 4, local_size_y = 8) in;
layout(r32ui) restrict uniform uimage2DArray voxels;
layout(r32ui) restrict writeonly uniform uimage2DArray bricks;
#if OWN_COLOURS
layout(r16ui) restrict writeonly uniform uimage2DArray colours;
#endif
uniform int side, layer, held;

const int BRICK = 8;

// Returns whether the cell is not dead.
bool recordCell(ivec2 voxel) {
#if OWN_COLOURS
    vec4 cell = readBlock(voxel);
    uvec3 colour = uvec3(round(unpackColour(cell.w) * vec3(31.0, 63.0, 31.0)));
    imageStore(colours, ivec3(voxel, layer), uvec4(colour.r << 11 | colour.g << 5 | colour.b));
    return voxel.y < side && cell.x > 0.0;
#else
    Cell cell = readCell(voxel);
    return voxel.y < side && (cell.alive || cell.dyingAge > 0);
#endif
}

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(at, imageSize(bricks).xy))) return;
    // The brick's later layers belong to the future, or to a past that the ring has overwritten, so they are left out.
    int firstLayer = max(layer - layer % BRICK, layer + 1 - held);
    uint brick = 0u;
    for (int y = BRICK * at.y; y < BRICK * (at.y + 1); ++y) {
        uint word = 0u;
        // A count that is not a constant keeps compilers from unrolling the loop, which would spill registers.
        for (int bit = 0; bit < min(32, side - 32 * at.x); ++bit)
            word |= uint(recordCell(ivec2(32 * at.x + bit, y))) << bit;
        imageStore(voxels, ivec3(at.x, y, layer), uvec4(word));
        brick |= word;
        for (int earlier = firstLayer; earlier < layer; ++earlier) {
            brick |= imageLoad(voxels, ivec3(at.x, y, earlier)).r;
        }
    }
    imageStore(bricks, ivec3(at, layer / BRICK), uvec4(brick));
}
