// Numbers as the window shows and reads them.
#pragma once

#include <vector>

#include "core/result.h"

namespace ember::ui {

// "-1,234,567"
std::string withSeparators(std::int64_t number);
// Three digits and an SI prefix: "15.7M".
std::string abbreviated(double number);

// A generation as it may be typed: "5,000", "1e9", "2^30", or with + or - counted from `now`.
Result<std::int64_t> parseGeneration(std::string_view text, std::int64_t now);

// The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least `least`, or else the largest that there is.
std::int64_t roundNumberFrom(double least);

struct Tick {
    std::int64_t value = 0;
    std::string label;
};
// Evenly spaced round numbers from `first` to `last`, which are not negative. There are at most `most` + 1.
std::vector<Tick> ticksBetween(std::int64_t first, std::int64_t last, double most);

}  // namespace ember::ui
