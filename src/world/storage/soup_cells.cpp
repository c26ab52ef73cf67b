#include "world/storage/soup_cells.h"

#include <cmath>

#include "core/scramble.h"

namespace ember::world {

void SoupCells::paint(CellGrid& canvas, Point corner) const {
    constexpr std::uint32_t golden = 0x9e3779b9;
    constexpr std::uint32_t goldenPrime = 0x9e3779b1;
    constexpr int randomBits = 24;
    const auto threshold = static_cast<std::uint32_t>(std::lround(soup_.density * (1 << randomBits)));
    const auto seedLow = static_cast<std::uint32_t>(soup_.seed);
    const auto seedHigh = static_cast<std::uint32_t>(soup_.seed >> 32);

    const Box part = grid_.intersected(Box::at(corner, canvas.size()));
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
        const auto row = static_cast<std::uint32_t>(y);
        const std::uint32_t shift = scramble(scramble(seedLow ^ golden) + row);
        const std::uint32_t salt = scramble(scramble(scramble(seedHigh) + seedLow) ^ scramble(row));
        for (std::int64_t x = part.x; x < part.right(); ++x) {
            const std::uint32_t draw = scramble((static_cast<std::uint32_t>(x) + shift) * goldenPrime ^ salt);
            if (draw >> (32 - randomBits) < threshold)
                canvas.set(static_cast<int>(x - corner.x), static_cast<int>(y - corner.y),
                           1 + static_cast<int>(scramble(draw) % highestState_));
        }
    }
}

}  // namespace ember::world
