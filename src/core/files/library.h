#pragma once

#include <filesystem>

#include "core/files/pattern.h"

namespace ember {

// A file of assets/patterns/. Its author is its discoverer, and its first comment its description.
struct LibraryEntry {
    std::string name;
    Pattern pattern;
};

const std::vector<LibraryEntry>& patternLibrary();

// SOURCE as the command line takes it: a file, "-", an apgcode or a built-in pattern's name, in that order.
Result<Pattern> openSource(const std::string& source, const std::optional<Extent>& rawSize = {});

}  // namespace ember
