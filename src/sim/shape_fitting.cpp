#include "sim/shape_fitting.h"

#include <algorithm>

#include "sim/activity_map.h"

namespace ember::sim {
namespace {

int evenRows(int rows) {
    return std::max(rows / 2 * 2, 2);
}

TileShape fitBlock(TileShape shape, const StepVariant& variant, const gl::DeviceInfo& device) {
    // Each plane of each row takes four registers. Any GPU has room for eight such rows, and the shape may ask for
    // more.
    const int rowsInRegisters = std::max(shape.rows, 8);
    shape.rows = std::min(shape.rows, evenRows(rowsInRegisters / variant.planes()));
    // A long circuit needs registers of its own, and a very long one would overflow the instruction cache.
    if (variant.gates() > 20) shape.rows = std::min(shape.rows, 8);
    if (variant.gates() > 60) shape.rows = std::min(shape.rows, 4);

    // Even two rows of seven planes would spill. Twice the invocations then keep the tile's size.
    if (variant.planes() >= 7) {
        shape.rows = 1;
        shape.width = std::min(2 * shape.width, device.groupInvocations);
    }

    // The border that each invocation shares: two rows of 16 bytes, and 8 bytes for each row between them.
    const int sharedBytesEach = 2 * 16 + 8 * std::max(shape.rows - 2, 0);
    constexpr int warp = 32;
    // The narrowest tile is two blocks wide, and must keep a row between its halos.
    constexpr int fewestInvocations = 2 * 3;
    shape.width = std::clamp(shape.width, fewestInvocations, device.sharedBytes / sharedBytesEach / warp * warp);
    shape.generations = std::min(shape.generations, (shape.width / 2 * shape.rows - 1) / 2);
    return shape;
}

TileShape fitStrip(TileShape shape, const StepVariant& variant, const gl::DeviceInfo& device) {
    shape.width = std::min(shape.width, device.hasInt64 ? 2 : 1);
    // Rough instruction counts. A strip may grow to one and a half times its length for Life.
    const auto length = [](const TileShape& s, int gates, int planes) {
        return s.rows * 5 * (s.generations * (gates + 8 * planes) + 30 * planes);
    };
    const int longest = std::max(length(shape, 14, 1) * 3 / 2, 4000);
    while (length(shape, variant.gates(), variant.planes()) > longest && shape.generations > 1) {
        if (shape.generations > 17 || shape.rows <= 4) {
            shape.generations = ceilDiv(shape.generations, 2);
        } else {
            shape.rows = ceilDiv(shape.rows, 4) * 2;
        }
    }
    return shape;
}

}  // namespace

TileShape fitShape(TileShape shape, const StepVariant& variant, const gl::DeviceInfo& device, bool tracks) {
    shape =
        shape.form == TileShape::Form::Block ? fitBlock(shape, variant, device) : fitStrip(shape, variant, device);
    if (tracks) shape.generations = std::min((shape.generations - 1) | 1, ActivityMap::mostGenerations);
    return shape;
}

}  // namespace ember::sim
