// activity_plan.comp: decides, on the GPU, whether the next step sweeps the whole grid or only the listed tiles.
// In:  see activity.glsl, and
//      busyTiles      with more woken tiles than this, sweeping the whole grid is faster
//      judged         whether the last step could tell what changed
//      gridSweep, tileSweep  items, items per dispatch, items per group, groups across
// Out: commands       arguments for glDispatchComputeIndirect: first the grid sweep's batches, then the tile sweep's.
//                     One of the two gets no groups.
#include "sim/activity.glsl"

layout(local_size_x = 1) in;
layout(std430, binding = 4) restrict writeonly buffer Commands { uint commands[]; };
uniform uint busyTiles;
uniform bool judged;
uniform ivec4 gridSweep, tileSweep;

int written = 0;

void writeCommands(ivec4 sweep, int items) {
    for (int first = 0; first < sweep.x; first += sweep.y) {
        int count = clamp(items - first, 0, sweep.y);
        commands[written++] = uint(sweep.w);
        commands[written++] = uint((count + sweep.z - 1) / sweep.z);
        commands[written++] = 1u;
    }
}

void main() {
    if (activity.sweep != SWEEP_GRID) {
        bool busy = judged && activity.nextWoken > busyTiles;
        activity.sweep = SWEEP_LISTED_TILES;
        // The longer a world stays busy, the less often it is worth a look.
        activity.gridSweepsLeft = busy ? activity.gridSweepsNextTime : 0u;
        activity.gridSweepsNextTime = busy ? min(2u * activity.gridSweepsNextTime, 128u) : 16u;
        if (busy) activity.sweep = SWEEP_GRID;
    }
    if (activity.sweep == SWEEP_GRID && activity.gridSweepsLeft == 0u) activity.sweep = SWEEP_EVERY_TILE;
    if (activity.sweep == SWEEP_GRID) --activity.gridSweepsLeft;

    activity.tiles = activity.sweep == SWEEP_GRID ? 0u : activity.sweep == SWEEP_EVERY_TILE ? uint(tileSweep.x) : activity.nextTiles;
    activity.nextTiles = activity.nextWoken = 0u;
    writeCommands(gridSweep, activity.sweep == SWEEP_GRID ? gridSweep.x : 0);
    writeCommands(tileSweep, int(activity.tiles));
}
