#pragma once

#include "core/files/saved_world.h"

namespace ember::world {

// Makes a title burn. Solid letters would die in one generation. So the stencil holds them, and the dead cells
// round them, as they are, while a front crosses them from left to right. The front lets each cell go, and turns
// the letters into noise as it does. From then on the cell follows the rule.
class Stencil {
public:
    // The generations that the front takes.
    static constexpr int duration = 20;

    // The front sets out at generation `start`.
    Stencil(CellBand shape, std::int64_t start) : shape_(std::move(shape)), start_(start) {}
    // Of a pattern's cells, moved by `offset`. The front sets out at the pattern's generation.
    static Result<std::shared_ptr<const Stencil>> of(const Pattern& pattern, Point offset);

    const CellBand& shape() const { return shape_; }
    std::int64_t start() const { return start_; }
    // How many generations after this one the last cell is let go.
    std::int64_t generationsLeftAt(std::int64_t generation) const;
    // The cells that it holds at first: the shape, and all that a rule of this range would let it bring to life.
    Box region(int range) const { return Box::at(shape_.corner, shape_.cells.size()).padded(range); }

    // Changes a band of a world that has just been stepped to `generation`.
    void apply(std::int64_t generation, int range, CellGrid& band, Point corner) const;

private:
    // From 1 to `duration`, for a cell counted from the shape's corner.
    int ageOfRelease(Point cell) const;

    CellBand shape_;
    std::int64_t start_;
};

}  // namespace ember::world
