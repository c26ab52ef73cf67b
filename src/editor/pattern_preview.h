#pragma once

#include "core/files/pattern.h"
#include "core/pictures/picture.h"

namespace ember::editor {

// What the pattern browser shows of a pattern before it is opened.
struct PatternPreview {
    Picture thumbnail;
    PatternInfo info;
    std::string rule;
    Box bounds;
    std::int64_t population = 0;
};

// Fails if the pattern could not be opened. It needs no GL context, and may run on any thread.
Result<PatternPreview> previewOf(const Pattern& pattern);

}  // namespace ember::editor
