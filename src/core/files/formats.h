// Chooses the reader for a text and the writer for a name.
#pragma once

#include "core/files/saved_world.h"

namespace ember {

// Reads a pattern in any text format, which it recognises by content. Messages call the input `name`, and its first
// line `firstLine`.
Result<Pattern> readPattern(const std::string& name, ByteSource bytes, std::int64_t firstLine = 1,
                            const RuleContext& rules = {});

using WorldWriter = Status (*)(const SavedWorld&, const ByteSink&);

// Chooses by extension. Fails if the format cannot hold this world, which lets a long run check before it starts.
Result<WorldWriter> writerFor(const std::filesystem::path& path, const WorldSpec& world);

}  // namespace ember
