// Kellie Evans's Larger than Life ("Larger than Life: it's so nonlinear", 1996), and its later form with lists of
// counts, which is called higher-range outer totalistic, or HROT.
#pragma once

#include <string>
#include <vector>

#include "core/result.h"

namespace ember {

struct Rule;

struct LargerThanLife {
    // Golly calls them Moore, von Neumann and circular.
    enum class Shape { Square, Diamond, Circle };
    struct Counts {
        int least = 0;
        int most = 0;

        bool operator==(const Counts&) const = default;
    };

    int range = 1;
    Shape shape = Shape::Square;
    // The live cells in the whole neighbourhood, the middle one too. In rising order, with gaps between.
    std::vector<Counts> birth;
    std::vector<Counts> survival;

    // How far the neighbourhood reaches up and down, so many columns from its middle.
    int reachAt(int columns) const;
    // With the middle one.
    int cells() const;
    bool operator==(const LargerThanLife&) const = default;
};

// Whether the text is meant as one of the notations below.
bool looksLikeLargerThanLife(std::string_view text);
// Takes Golly's R5,C0,M1,S34..58,B34..45,NM, Evans's 5,34,45,34,58, and lists such as R2,C2,S6-9,11,B7-8,NM.
Result<Rule> parseLargerThanLife(std::string_view text);

}  // namespace ember
