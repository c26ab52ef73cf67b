// Text as pixels, in the fonts that are built in.
#pragma once

#include <vector>

#include "core/geometry.h"

namespace ember {

// How much of each pixel is covered, from 0 to 255, top row first.
struct Coverage {
    Extent size;
    std::vector<std::uint8_t> shares;
};

struct TextStyle {
    double em = 16;          // The font's size in pixels.
    double tracking = 0;     // Space that is added between letters, in ems.
    bool isHeavy = false;    // Roboto Black in place of Roboto Regular.
    bool isCentred = false;  // Otherwise the lines start at the left.
};

// Fails if the text is too long, or has a character that the fonts lack. `what` names it in the message.
Status checkLettering(std::string_view what, std::string_view text);

// These take a text that has been checked. It may have several lines. Its box holds the whole height of each.
Extent sizeOfLettering(std::string_view text, const TextStyle& style);
Coverage letteringOf(std::string_view text, const TextStyle& style);

}  // namespace ember
