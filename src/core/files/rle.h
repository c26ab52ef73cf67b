#pragma once

#include "core/files/pattern.h"
#include "core/files/saved_world.h"
#include "core/io/text_reader.h"

namespace ember {

bool startsWithRleHeader(std::string_view text);
Result<Pattern> readRle(TextReader& text, const RuleContext& rules);

// Keeps position, generation and grid, so that Golly and emberlife both continue the world cell for cell.
Status writeRle(const SavedWorld& world, const ByteSink& sink);
inline constexpr std::size_t usualRleLine = 70;  // Characters.
Status writeRleInLinesOf(std::size_t longestLine, const SavedWorld& world, const ByteSink& sink);

}  // namespace ember
