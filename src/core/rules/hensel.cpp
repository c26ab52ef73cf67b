#include "core/rules/hensel.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/rules/rule.h"

namespace ember {
namespace {

constexpr std::array<std::string_view, 5> letters{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};

// One member of each class, in the order of the letters. In octal, each digit is a row: 0600 is "oo./.../...".
constexpr std::array<std::array<unsigned, 13>, 5> members{{
    {0},
    {0400, 0200},
    {0600, 0500, 0240, 0202, 0410, 0401},
    {0640, 0504, 0250, 0700, 0610, 0412, 0604, 0601, 0602, 0502},
    {0740, 0505, 0252, 0606, 0612, 0614, 0704, 0641, 0650, 0702, 0611, 0605, 0603},
}};

// These flip a neighbourhood left to right, and about its diagonal from NW to SE.
unsigned mirrored(unsigned n) {
    return (n & 0444) >> 2 | (n & 0222) | (n & 0111) << 2;
}
unsigned transposed(unsigned n) {
    return (n & 0421) | (n & 0210) >> 2 | (n & 0042) << 2 | (n & 0100) >> 4 | (n & 0004) << 4;
}

}  // namespace

std::string_view henselLetters(int count) {
    return letters.at(std::min(count, 8 - count));
}

int henselClass(unsigned neighbourhood) {
    // A class of five to eight neighbours has the letter of its complement.
    unsigned ring = neighbourhood & ~centreBit;
    if (std::popcount(ring) > 4) ring ^= fullNeighbourhood ^ centreBit;
    const auto& candidates = members.at(std::popcount(ring));
    // Mirroring and transposing in turn visits all eight symmetries of the square.
    for (bool mirror = true;; mirror = !mirror) {
        const auto found = std::ranges::find(candidates, ring);
        if (found != candidates.end()) return static_cast<int>(found - candidates.begin());
        ring = mirror ? mirrored(ring) : transposed(ring);
    }
}

}  // namespace ember
