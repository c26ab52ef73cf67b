// The .cells format: '!' starts a comment, and each other line is a row of '.' and 'O'.
#pragma once

#include "core/files/run_list.h"
#include "core/files/saved_world.h"
#include "core/files/text_reader.h"

namespace ember {

Result<Pattern> readPlaintext(TextReader& text);
// Two states only. The rule goes into a comment, and position, grid and generation are not kept.
Status writePlaintext(const SavedWorld& world, const ByteSink& sink);

// Reads the rest of the line as cells from `start` on, and returns whether it held any '.'. Life 1.05 has such rows
// too.
Result<bool> readPictureRow(TextReader& text, RunList& cells, Point start);

}  // namespace ember
