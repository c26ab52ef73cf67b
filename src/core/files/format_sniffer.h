#pragma once

#include <string_view>

namespace ember {

enum class TextFormat { Unknown, Rle, Plaintext, Life105, Mcell, Macrocell, Apgcode };

struct Sniffed {
    TextFormat format = TextFormat::Unknown;
    int titleLines = 0;  // Lines of prose on top, which belong to no format. Empty lines are not counted.
};

// Tells a pattern's format from the start of its text.
Sniffed sniffFormat(std::string_view start);

}  // namespace ember
