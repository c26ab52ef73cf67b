// Words and logos as cells, at a size that suits a title.
#pragma once

#include "core/files/pattern.h"

namespace ember {

// Fails unless there is something to see, and the font has every character.
Status checkTitle(std::string_view words);
// In heavy letters, with the lines centred. A long line is broken at its blanks, sooner for a picture that is
// higher than wide. With no `cellsWide`, a capital is 28 cells high.
Result<Pattern> patternOfWords(std::string_view words, std::optional<int> cellsWide = {},
                               bool isForPortrait = false);

// `picture` must have a frame, whose width becomes `cellsWide`. With none, the margins are cut off, and the rest is
// made about as large as a word.
Result<Pattern> scaledPicture(const Pattern& picture, std::optional<int> cellsWide);

}  // namespace ember
