#include "core/files/library.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/files/apgcode.h"
#include "core/files/formats.h"
#include "core/text.h"

namespace ember {

const std::vector<LibraryEntry>& patternLibrary() {
    static const std::vector<LibraryEntry> library = [] {
        std::vector<LibraryEntry> entries;
        for (auto [path, bytes] : embeddedFiles()) {
            if (!consumePrefix(path, "assets/patterns/")) continue;
            const std::string name(path.substr(0, path.rfind('.')));
            entries.push_back({name, *readPattern(name, bytesOf(bytes))});
        }
        return entries;
    }();
    return library;
}

bool namesFile(const std::string& source) {
    std::error_code ignored;
    if (std::filesystem::exists(source, ignored) && !std::filesystem::is_directory(source, ignored)) return true;
    // A dot after the code starts the extension of a file that is missing.
    if (startsWithApgcode(source)) return source.find('.', source.find('_')) != std::string::npos;
    return source == "-" || source.find('.') != std::string::npos ||
           std::filesystem::path(source).has_parent_path();
}

Result<Pattern> openSource(const std::string& source) {
    constexpr std::size_t longestNameInMessages = 40;
    if (startsWithApgcode(source)) return readPattern(source.substr(0, longestNameInMessages), bytesOf(source));

    const auto distance = [wanted = lowerCase(source)](const LibraryEntry& entry) {
        return editDistance(wanted, entry.name);
    };
    const LibraryEntry& nearest = *std::ranges::min_element(patternLibrary(), {}, distance);
    if (distance(nearest) == 0) return nearest.pattern;
    return badInput("{} is no file, apgcode or built-in pattern; the nearest of `emberlife list patterns` is {}",
                    quote(source), nearest.name);
}

}  // namespace ember
