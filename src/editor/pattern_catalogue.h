#pragma once

#include <atomic>
#include <future>
#include <map>

#include "editor/pattern_preview.h"

namespace ember::editor {

// Whether a file's name ends as those of patterns do, in any letter case and gzipped or not.
bool namesPattern(const std::filesystem::path& path);

// The patterns that can be browsed: the built-in ones, and the files in some folders and below them.
// Other threads list the folders and read the files, so no call waits for the disk.
class PatternCatalogue {
public:
    static constexpr std::string_view builtIn = "Built in";

    struct Folder {
        std::string title;
        std::filesystem::path path;

        bool operator==(const Folder&) const = default;
    };
    struct Entry {
        std::string name;
        std::string group;           // `builtIn`, or a folder's title and the folders below it: "Golly/Life/Guns".
        std::filesystem::path path;  // Empty for a built-in pattern.
        std::string description;     // Of a built-in pattern.
    };

    PatternCatalogue();
    PatternCatalogue(const PatternCatalogue&) = delete;
    PatternCatalogue& operator=(const PatternCatalogue&) = delete;
    ~PatternCatalogue() { isClosing_ = true; }

    // Call before reading `entries`. It lists the folders anew if they are others than before, and collects the
    // work that has been done.
    void update(const std::vector<Folder>& folders);
    // Makes the next `update` list the folders again.
    void refresh() { listed_.reset(); }
    bool isListing() const { return listing_.valid(); }
    bool isBusy() const { return isListing() || !reading_.empty(); }

    std::vector<Folder> folders() const { return listed_.value_or(std::vector<Folder>()); }
    // The built-in ones first, and then by folder and name.
    const std::vector<Entry>& entries() const { return entries_; }
    // Grows whenever the entries change.
    int version() const { return version_; }
    // The folders that hold more files than are listed.
    const std::vector<std::string>& cutShort() const { return cutShort_; }
    // Null until the file has been read, which this call starts. Valid until the next `update`. A file that is too
    // large to be read for its picture alone gives an interruption.
    const Result<PatternPreview>* preview(const Entry& entry);
    // A file's path, or a built-in pattern's name. No two entries share it, unless they are one file.
    static std::string sourceOf(const Entry& entry);

private:
    struct Listing {
        std::vector<Entry> entries;
        std::vector<std::string> cutShort;
    };

    Listing list(const std::vector<Folder>& folders) const;
    Result<PatternPreview> read(const Entry& entry) const;

    std::atomic<bool> isClosing_ = false;
    std::optional<std::vector<Folder>> listed_;
    std::vector<Entry> entries_;
    std::vector<std::string> cutShort_;
    int version_ = 0;
    std::map<std::string, Result<PatternPreview>> previews_;  // By source.
    // Last, so that they wait for their threads before the members above are destroyed.
    std::future<Listing> listing_;
    std::map<std::string, std::future<Result<PatternPreview>>> reading_;
};

}  // namespace ember::editor
