// The CPU yardstick for scripts/benchmark.py: B3/S23 on a square torus, 64 cells to a word, on every core.
// Use: cpu_life SIDE GENERATIONS, with SIDE a multiple of 64. Prints cell updates per second and the final density.
#include <bit>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

namespace {

using Word = std::uint64_t;

// A row is cut into 64 equal pieces, and bit b of word i is cell i of piece b. A word's neighbours are then simply
// the words beside it, and those past the row's ends are the far end's, rotated. Each row is stored between those
// two.
struct Torus {
    explicit Torus(int side) : side(side), words(side / 64), cells(static_cast<std::size_t>(words + 2) * side) {}

    Word* row(int y) { return &cells[static_cast<std::size_t>((y + side) % side) * (words + 2) + 1]; }
    void closeRow(int y) {
        row(y)[-1] = std::rotl(row(y)[words - 1], 1);
        row(y)[words] = std::rotr(row(y)[0], 1);
    }

    int side;
    int words;
    std::vector<Word> cells;
};

struct Sum {
    Word ones;
    Word twos;
};

inline Sum add(Word a, Word b, Word c) {
    return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
}
inline Sum triple(const Word* cell) {
    return add(cell[-1], cell[0], cell[1]);
}

inline Word evolve(Sum far, Sum upper, Sum lower, Word self) {
    const Sum ones = add(upper.ones, lower.ones, far.ones);
    const Sum twos = add(upper.twos, lower.twos, far.twos);
    const Word oneOrTwoPairs = twos.twos ^ (ones.twos | twos.ones);
    return oneOrTwoPairs & ~(ones.ones ^ ones.twos ^ twos.ones) & (ones.ones | self);
}

// Two rows at a time, which share the sums of both.
void stepRowPair(Torus& from, Torus& to, int y) {
    const Word *above = from.row(y - 1), *upper = from.row(y), *lower = from.row(y + 1), *below = from.row(y + 2);
    Word *nextUpper = to.row(y), *nextLower = to.row(y + 1);
    const int words = from.words;
#pragma omp simd
    for (int i = 0; i < words; ++i) {
        nextUpper[i] = evolve(triple(above + i), triple(upper + i), triple(lower + i), upper[i]);
        nextLower[i] = evolve(triple(below + i), triple(upper + i), triple(lower + i), lower[i]);
    }
    to.closeRow(y);
    to.closeRow(y + 1);
}

}  // namespace

int main(int argc, char** argv) {
    const int side = argc == 3 ? std::atoi(argv[1]) : 0;
    if (side <= 0 || side % 64 != 0) {
        std::fputs("use: cpu_life SIDE GENERATIONS, with SIDE a multiple of 64\n", stderr);
        return 2;
    }
    const int generations = std::atoi(argv[2]);
    Torus now(side);
    Torus next(side);
    std::mt19937_64 random(1);
    for (Word& word : now.cells) word = random();
    for (int y = 0; y < side; ++y) now.closeRow(y);

    const auto start = std::chrono::steady_clock::now();
    for (int generation = 0; generation < generations; ++generation) {
#pragma omp parallel for schedule(static)
        for (int y = 0; y < side; y += 2) stepRowPair(now, next, y);
        std::swap(now, next);
    }
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

    double population = 0;
    for (int y = 0; y < side; ++y) {
        for (int i = 0; i < now.words; ++i) population += std::popcount(now.row(y)[i]);
    }
    std::printf("%.4g %.4f\n", 1.0 * side * side * generations / seconds, population / side / side);
}
