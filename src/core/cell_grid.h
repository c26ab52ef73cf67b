#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace ember {

// A word is 128 cells of one row, and one RGBA32UI texel. Cell i is bit i / 4 of quarter i % 4.
// This file and shaders/sim/grid.glsl are the two that define the layout.
using Word = std::array<std::uint32_t, 4>;
inline constexpr int wordCells = 128;

// Plane 0 holds the live cells (state 1). The others hold a dying cell's age, state - 1, in binary.
constexpr int planesFor(int states) {
    return 1 + static_cast<int>(std::bit_width(static_cast<unsigned>(states - 2)));
}

// A rectangle of cells in main memory, packed as on the GPU. Positions count from its top left cell.
class CellGrid {
public:
    CellGrid() = default;
    explicit CellGrid(Extent size, int planes = 1);

    Extent size() const { return size_; }
    int planes() const { return planes_; }
    int wordsPerRow() const { return ceilDiv(size_.width, wordCells); }

    int state(int x, int y) const;
    void set(int x, int y, int state) { fill(x, y, 1, state); }
    void fill(int x, int y, int length, int state);

    // The first column after x whose state differs from that of x, or the width.
    int endOfRun(int x, int y) const;

    std::span<Word> plane(int index) { return {&words_[indexOf(0, 0, index)], indexOf(0, 0, 1)}; }
    std::span<const Word> plane(int index) const { return {&words_[indexOf(0, 0, index)], indexOf(0, 0, 1)}; }

    // Call after writing whole words, whose last cells may lie past the width.
    void clearPadding();

    bool operator==(const CellGrid&) const = default;

private:
    std::size_t indexOf(int column, int y, int planeIndex) const {
        return (static_cast<std::size_t>(planeIndex) * size_.height + y) * wordsPerRow() + column;
    }

    Extent size_;
    int planes_ = 1;
    std::vector<Word> words_;
};

}  // namespace ember
