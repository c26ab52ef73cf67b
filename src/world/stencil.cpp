// Saved scenes depend on every number here, so the arithmetic is in integers, which are the same on any machine.
#include "world/stencil.h"

#include <algorithm>

#include "core/limits.h"
#include "core/scramble.h"
#include "core/stamp.h"

namespace ember::world {
namespace {

std::uint32_t noiseAt(std::int64_t x, std::int64_t y) {
    return scramble(static_cast<std::uint32_t>(x) + scramble(static_cast<std::uint32_t>(y) + 1));
}

// How many cells the front lags behind in this row: value noise, which makes it ragged like burning paper.
std::int64_t lagInRow(std::int64_t row, std::int64_t mostLag) {
    constexpr std::int64_t rowsPerKnot = 6;
    const std::int64_t past = floorMod(row, rowsPerKnot);
    const auto knot = [&](std::int64_t at) { return noiseAt(-1, at) % (mostLag + 1); };
    return (knot(row - past) * (rowsPerKnot - past) + knot(row - past + rowsPerKnot) * past) / rowsPerKnot;
}

}  // namespace

Result<std::shared_ptr<const Stencil>> Stencil::of(const Pattern& pattern, Point offset) {
    const Box cells = pattern.cells->bounds();
    if (std::max(cells.width, cells.height) > limits::titleSide || pattern.cells->highestState() > 1)
        return badInput("a stencil has only live and dead cells, and at most {} a side", limits::titleSide);
    TRY_ASSIGN(CellGrid shape, stampOf(*pattern.cells));
    return std::make_shared<const Stencil>(CellBand{std::move(shape), cells.corner() + offset}, pattern.generation);
}

std::int64_t Stencil::generationsLeftAt(std::int64_t generation) const {
    return generation < start_ ? 0 : std::max<std::int64_t>(duration - (generation - start_), 0);
}

int Stencil::ageOfRelease(Point cell) const {
    constexpr std::int64_t rowsPerCellOfLean = 3;  // The front leans, so that its foot leads.
    const auto [width, height] = shape_.cells.size();
    const std::int64_t mostLag = width / 20 + 1;
    const std::int64_t along = cell.x + (height - 1 - cell.y) / rowsPerCellOfLean + lagInRow(cell.y, mostLag);
    const std::int64_t length = width + height / rowsPerCellOfLean + mostLag;
    return static_cast<int>(std::clamp<std::int64_t>(1 + along * duration / length, 1, duration));
}

void Stencil::apply(std::int64_t generation, int range, CellGrid& band, Point corner) const {
    // At this density Life keeps a soup's outline for some generations.
    constexpr std::uint32_t percentAlive = 40;
    const std::int64_t age = generation - start_;
    const Box shape = Box::at({}, shape_.cells.size());
    const Box inBand = region(range).moved(Point{} - corner).intersected(Box::at({}, band.size()));
    for (auto y = static_cast<int>(inBand.y); y < inBand.bottom(); ++y) {
        for (auto x = static_cast<int>(inBand.x); x < inBand.right(); ++x) {
            const Point cell = corner + Point{x, y} - shape_.corner;
            const int release = ageOfRelease(cell);
            if (age > release) continue;
            const bool isInk = shape.contains(Box::at(cell, {1, 1})) &&
                               shape_.cells.state(static_cast<int>(cell.x), static_cast<int>(cell.y)) != 0;
            const bool isAlive = isInk && (age < release || noiseAt(cell.x, cell.y) % 100 < percentAlive);
            band.set(x, y, isAlive ? 1 : 0);
        }
    }
}

}  // namespace ember::world
