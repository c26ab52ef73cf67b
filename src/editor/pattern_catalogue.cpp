#include "editor/pattern_catalogue.h"

#include <algorithm>
#include <chrono>

#include "core/files/formats.h"
#include "core/files/library.h"
#include "core/text.h"

namespace ember::editor {
namespace {

namespace fs = std::filesystem;

template <class Value>
bool isReady(const std::future<Value>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

fs::path withoutGzip(const fs::path& path) {
    return lowerCase(path.extension().string()) == ".gz" ? path.stem() : path.filename();
}

std::vector<PatternCatalogue::Entry> builtInEntries() {
    std::vector<PatternCatalogue::Entry> entries;
    for (const auto& [name, pattern] : patternLibrary())
        entries.push_back({.name = name,
                           .group = std::string(PatternCatalogue::builtIn),
                           .description = pattern.info.comments.at(0)});
    return entries;
}

}  // namespace

bool namesPattern(const fs::path& path) {
    constexpr std::array<std::string_view, 7> extensions{".rle", ".mc", ".cells", ".lif", ".life", ".l", ".mcl"};
    return std::ranges::count(extensions, lowerCase(withoutGzip(path).extension().string())) > 0;
}

PatternCatalogue::PatternCatalogue() : entries_(builtInEntries()) {}

void PatternCatalogue::update(const std::vector<Folder>& folders) {
    if (isReady(listing_)) {
        Listing listing = listing_.get();
        entries_ = std::move(listing.entries);
        cutShort_ = std::move(listing.cutShort);
        previews_.clear();
        ++version_;
    }
    if (listed_ != folders && !isListing()) {
        listed_ = folders;
        listing_ = std::async(std::launch::async, [this, folders] { return list(folders); });
    }
    constexpr std::size_t mostPreviews = 512;
    if (previews_.size() > mostPreviews) previews_.clear();
    for (auto& [source, future] : reading_) {
        if (isReady(future)) previews_.emplace(source, future.get());
    }
    std::erase_if(reading_, [](const auto& job) { return !job.second.valid(); });
}

PatternCatalogue::Listing PatternCatalogue::list(const std::vector<Folder>& folders) const {
    // A user may choose their whole home folder.
    constexpr int mostFilesSeen = 200'000;
    constexpr std::size_t mostPatterns = 20'000;
    Listing listing{.entries = builtInEntries()};
    for (const Folder& folder : folders) {
        std::vector<Entry> found;
        std::error_code error;
        fs::recursive_directory_iterator file(folder.path, fs::directory_options::skip_permission_denied, error);
        for (int seen = 0; !error && file != fs::end(file) && !isClosing_; file.increment(error)) {
            if (++seen > mostFilesSeen || found.size() == mostPatterns) {
                listing.cutShort.push_back(folder.title);
                break;
            }
            std::error_code ignored;
            if (file->path().filename().string().starts_with('.')) {
                file.disable_recursion_pending();
            } else if (namesPattern(file->path()) && file->is_regular_file(ignored)) {
                const fs::path below = file->path().lexically_relative(folder.path).parent_path();
                found.push_back(
                    {.name = withoutGzip(file->path()).stem().string(),
                     .group = below.empty() ? folder.title : folder.title + "/" + below.generic_string(),
                     .path = file->path()});
            }
        }
        std::ranges::sort(
            found, {}, [](const Entry& entry) { return std::pair(lowerCase(entry.group), lowerCase(entry.name)); });
        listing.entries.insert(listing.entries.end(), found.begin(), found.end());
    }
    return listing;
}

std::string PatternCatalogue::sourceOf(const Entry& entry) {
    return entry.path.empty() ? entry.name : entry.path.string();
}

const Result<PatternPreview>* PatternCatalogue::preview(const Entry& entry) {
    constexpr std::size_t mostThreads = 4;
    const std::string source = sourceOf(entry);
    if (entry.path.empty() && !previews_.contains(source)) previews_.emplace(source, read(entry));
    if (const auto known = previews_.find(source); known != previews_.end()) return &known->second;
    if (reading_.size() < mostThreads && !reading_.contains(source))
        reading_[source] = std::async(std::launch::async, [this, entry] { return read(entry); });
    return nullptr;
}

Result<PatternPreview> PatternCatalogue::read(const Entry& entry) const {
    if (entry.path.empty()) return previewOf(*openSource(entry.name));
    constexpr std::size_t mostBytes = std::size_t{8} << 20;
    TRY_ASSIGN(const ByteSource file, openBytes(entry.path));
    std::size_t total = 0;
    const ByteSource limited = [&](std::span<char> buffer) -> Result<std::size_t> {
        TRY_ASSIGN(const std::size_t count, file(buffer));
        total += count;
        return total > mostBytes || isClosing_ ? Result<std::size_t>(interruption()) : count;
    };
    const Result<Pattern> pattern =
        readPattern(entry.path.filename().string(), limited, 1, {.folder = entry.path.parent_path()});
    // Such a file may well open. It is only not worth reading for its picture.
    if (total > mostBytes) return interruption();
    TRY(pattern);
    return previewOf(*pattern);
}

}  // namespace ember::editor
