#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace ember {

// A word is 128 cells of one row, and one RGBA32UI texel. Its four integers are called quarters, and cell i is
// bit i / 4 of quarter i % 4. shaders/sim/grid.glsl defines the same layout for shaders, and gives its reason.
using Word = std::array<std::uint32_t, 4>;
inline constexpr int wordCells = 128;

// A word's cells with cell i in bit i % 64 of integer i / 64.
using CellsInOrder = std::array<std::uint64_t, 2>;
CellsInOrder cellsInOrder(const Word& word);
Word wordOf(const CellsInOrder& cells);

// A grid is stored as bit planes, each with one bit for every cell. Plane 0 holds the live cells (state 1). The
// others hold state - 1 in binary, which for a dying cell is its age.
constexpr int planesFor(int states) {
    return 1 + static_cast<int>(std::bit_width(static_cast<unsigned>(states - 2)));
}

// A cell's code gathers its bits from the planes: bit p of the code is its bit in plane p.
constexpr int codeOfState(int state) {
    return state < 2 ? state : (state - 1) << 1;
}
constexpr int stateOfCode(int code) {
    return code < 2 ? code : (code >> 1) + 1;
}

// The bytes that a rectangle of cells takes when packed, with each row rounded up to whole words.
constexpr std::int64_t bytesOfCells(Extent size, int planes) {
    return std::int64_t{ceilDiv(size.width, wordCells)} * size.height * planes * std::int64_t{sizeof(Word)};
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
    // Kills the cells of a region, which may reach past the grid. Returns the part of it that lies inside.
    Box clear(const Box& region);

    // The first column after x whose state differs from that of x, or the width.
    int endOfRun(int x, int y) const;

    std::span<Word> plane(int index) { return {&words_[indexOf(0, 0, index)], wordsPerPlane()}; }
    std::span<const Word> plane(int index) const { return {&words_[indexOf(0, 0, index)], wordsPerPlane()}; }

    // Zeroes the bits past the width in each row's last word. Call it after writing whole words through `plane`.
    void clearPadding();

    bool operator==(const CellGrid&) const = default;

private:
    std::size_t wordsPerPlane() const { return static_cast<std::size_t>(size_.height) * wordsPerRow(); }
    std::size_t indexOf(int column, int y, int planeIndex) const {
        return (static_cast<std::size_t>(planeIndex) * size_.height + y) * wordsPerRow() + column;
    }

    Extent size_;
    int planes_ = 1;
    std::vector<Word> words_;
};

}  // namespace ember
