#include "core/cell_grid.h"

#include <algorithm>

namespace ember {
namespace {

// Entry n marks a word's first n cells.
constexpr auto firstCells = [] {
    std::array<Word, wordCells + 1> masks{};
    for (int cell = 0; cell < wordCells; ++cell) {
        masks[cell + 1] = masks[cell];
        masks[cell + 1][cell % 4] |= 1U << (cell / 4);
    }
    return masks;
}();

// One plane of a quarter in which every cell has this code.
std::uint32_t uniformQuarter(int code, int plane) {
    return (code >> plane & 1) != 0 ? ~0U : 0U;
}

// Moves bit i of 16 to bit 4i, in four rounds that each halve the groups.
std::uint64_t spreadBits(std::uint64_t bits) {
    bits = (bits | bits << 24) & 0x000000ff000000ff;
    bits = (bits | bits << 12) & 0x000f000f000f000f;
    bits = (bits | bits << 6) & 0x0303030303030303;
    return (bits | bits << 3) & 0x1111111111111111;
}

// The reverse: moves bit 4i to bit i.
std::uint32_t gatherBits(std::uint64_t bits) {
    bits &= 0x1111111111111111;
    bits = (bits | bits >> 3) & 0x0303030303030303;
    bits = (bits | bits >> 6) & 0x000f000f000f000f;
    bits = (bits | bits >> 12) & 0x000000ff000000ff;
    return static_cast<std::uint16_t>(bits | bits >> 24);
}

}  // namespace

CellsInOrder cellsInOrder(const Word& word) {
    CellsInOrder cells{};
    for (int q = 0; q < 4; ++q) {
        cells[0] |= spreadBits(word[q] & 0xffff) << q;
        cells[1] |= spreadBits(word[q] >> 16) << q;
    }
    return cells;
}

Word wordOf(const CellsInOrder& cells) {
    Word word{};
    for (int q = 0; q < 4; ++q) word[q] = gatherBits(cells[0] >> q) | gatherBits(cells[1] >> q) << 16;
    return word;
}

CellGrid::CellGrid(Extent size, int planes) : size_(size), planes_(planes), words_(wordsPerPlane() * planes) {}

int CellGrid::state(int x, int y) const {
    const int cell = x % wordCells;
    int code = 0;
    for (int p = 0; p < planes_; ++p) {
        const std::uint32_t quarter = words_[indexOf(x / wordCells, y, p)][cell % 4];
        code |= static_cast<int>(quarter >> (cell / 4) & 1U) << p;
    }
    return stateOfCode(code);
}

void CellGrid::fill(int x, int y, int length, int state) {
    const int code = codeOfState(state);
    for (int column = x / wordCells; column * wordCells < x + length; ++column) {
        const Word& before = firstCells[std::max(x - column * wordCells, 0)];
        const Word& through = firstCells[std::min(x + length - column * wordCells, wordCells)];
        for (int p = 0; p < planes_; ++p) {
            Word& word = words_[indexOf(column, y, p)];
            for (int q = 0; q < 4; ++q) {
                const std::uint32_t filled = through[q] & ~before[q];
                word[q] = (word[q] & ~filled) | (uniformQuarter(code, p) & filled);
            }
        }
    }
}

Box CellGrid::clear(const Box& region) {
    const Box inside = region.intersected(Box::at({}, size()));
    for (auto y = static_cast<int>(inside.y); y < inside.bottom(); ++y)
        fill(static_cast<int>(inside.x), y, static_cast<int>(inside.width), 0);
    return inside;
}

int CellGrid::endOfRun(int x, int y) const {
    const int code = codeOfState(state(x, y));
    for (int column = x / wordCells; column < wordsPerRow(); ++column) {
        const Word& before = firstCells[std::max(x - column * wordCells, 0)];
        int first = wordCells;
        for (int q = 0; q < 4; ++q) {
            std::uint32_t differs = 0;
            for (int p = 0; p < planes_; ++p) differs |= words_[indexOf(column, y, p)][q] ^ uniformQuarter(code, p);
            first = std::min(first, std::countr_zero(differs & ~before[q]) * 4 + q);
        }
        if (first < wordCells) return std::min(column * wordCells + first, size_.width);
    }
    return size_.width;
}

void CellGrid::clearPadding() {
    for (int y = 0; y < size_.height; ++y) fill(size_.width, y, wordsPerRow() * wordCells - size_.width, 0);
}

}  // namespace ember
