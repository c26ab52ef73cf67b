#include "sim/kernels/tiled/tile_layout.h"

#include <algorithm>
#include <limits>

#include "core/processor.h"
#include "gl/strict.h"
#include "sim/kernels/pacer.h"

namespace ember::sim {

// llvmpipe runs eight invocations at once, and deals whole groups out to its threads. A GPU's warp is 32.
int stripGroupSize(const gl::DeviceInfo& device) {
    return device.software ? 8 : 32;
}

BlockLayout layOutBlocks(const TileShape& shape, Extent words, int generations, bool maySpan) {
    BlockLayout best;
    const auto consider = [&](int keptWords, int haloWords) {
        const int keptRows = shape.width / (keptWords + haloWords) * shape.rows - 2 * generations;
        if (keptRows <= 0) return;
        const Extent tiles{ceilDiv(words.width, keptWords), ceilDiv(words.height, keptRows)};
        if (best.tileWords == 0 || tiles.area() <= best.tiles.area())
            best = {keptWords + haloWords, haloWords, tiles};
    };
    constexpr int widestTile = 64;  // In words. A wider tile would have few rows left between its halos.
    for (int keptWords = 1; keptWords <= std::min(words.width, widestTile); ++keptWords) consider(keptWords, 1);
    if (maySpan) consider(words.width, 0);
    return best;
}

StripLayout layOutStrips(const gl::DeviceInfo& device, const TileShape& shape, Extent words) {
    constexpr int invocationsToFillGpu = 32'768;
    const int concurrent = device.software ? stripGroupSize(device) * processorThreads() : invocationsToFillGpu;
    const int across = ceilDiv(words.width, shape.width);
    // llvmpipe caps the iterations of a shader's loops, and a GPU has a watchdog.
    const int tallestStrip = device.software ? 4096 : 256;
    const int fewest = ceilDiv(words.height, tallestStrip);

    int bestRows = words.height;
    std::int64_t quickest = std::numeric_limits<std::int64_t>::max();
    // Tries each number of strips down the grid, in steps of about 3%.
    for (int down = fewest; down <= std::min(words.height, fewest + concurrent); down += 1 + down / 32) {
        const int rows = ceilDiv(words.height, down);
        const std::int64_t rounds = ceilDiv(across * down, concurrent);
        const int rowsWithHalos = rows + 2 * shape.generations + shape.rows;
        const std::int64_t time = rounds * rowsWithHalos;
        if (time >= quickest) continue;
        quickest = time;
        bestRows = rows;
    }
    return {bestRows, across * ceilDiv(words.height, bestRows), concurrent};
}

Sweep cutForWatchdog(Sweep sweep, std::int64_t cost, int granule) {
    constexpr int mostGroups = gl::strict::groupsPerAxis;
    const auto dispatches = static_cast<int>(ceilDiv(cost, slowGpuBatchCost));
    sweep.itemsPerDispatch =
        std::min(ceilDiv(ceilDiv(sweep.items, dispatches), granule) * granule, mostGroups * sweep.itemsPerGroup);
    return sweep;
}

}  // namespace ember::sim
