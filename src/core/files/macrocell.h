#pragma once

#include "core/files/saved_world.h"
#include "core/io/text_reader.h"

namespace ember {

// Golly's quadtree format. The tree is never expanded, so a file may span any size at no cost.
Result<Pattern> readMacrocell(TextReader& text, const RuleContext& rules);
Status writeMacrocell(const SavedWorld& world, const ByteSink& sink);

}  // namespace ember
