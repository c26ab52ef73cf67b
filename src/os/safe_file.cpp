#include "os/safe_file.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <random>

namespace ember::os {
namespace {

namespace fs = std::filesystem;

Error cannotWrite(const fs::path& path, int code) {
    return failure("cannot write {}: {}", path.string(), std::generic_category().message(code));
}

// Removes itself unless it has been renamed.
class TemporaryFile {
public:
    explicit TemporaryFile(const fs::path& beside)
        : path_(beside.parent_path() / fmt::format(".emberlife-{:08x}.tmp", std::random_device()())),
          file_(std::fopen(path_.c_str(), "wbxe")) {}
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        if (file_ == nullptr) return;
        std::fclose(file_);
        std::remove(path_.c_str());
    }

    const fs::path& path() const { return path_; }

    Status fill(const fs::path& shownName, const ContentWriter& write) {
        if (file_ == nullptr) return cannotWrite(shownName, errno);
        TRY(write([&](std::string_view bytes) -> Status {
            if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size())
                return cannotWrite(shownName, errno);
            return {};
        }));
        if (std::fflush(file_) != 0 || fsync(fileno(file_)) != 0) return cannotWrite(shownName, errno);
        return {};
    }

private:
    fs::path path_;
    std::FILE* file_;
};

Status checkReplaceable(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return cannotWrite(path, EISDIR);
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
        return failure("cannot write {}: it is no ordinary file", path.string());
    return {};
}

}  // namespace

fs::path resolved(const fs::path& path) {
    std::error_code error;
    return fs::is_symlink(path, error) && fs::exists(path, error) ? fs::canonical(path, error) : path;
}

Status replaceFile(const fs::path& path, const fs::path& finished) {
    std::error_code ignored;
    if (const fs::file_status old = fs::status(path, ignored); fs::exists(old))
        fs::permissions(finished, old.permissions(), ignored);
    if (std::rename(finished.c_str(), resolved(path).c_str()) != 0) return cannotWrite(path, errno);
    return {};
}

Status writeFile(const fs::path& path, const ContentWriter& write) {
    TRY(checkReplaceable(path));
    TemporaryFile file(resolved(path));
    TRY(file.fill(path, write));
    return replaceFile(path, file.path());
}

fs::path unusedName(const fs::path& path) {
    fs::path unused = path;
    std::error_code ignored;
    for (int number = 2; fs::exists(fs::symlink_status(unused, ignored)); ++number) {
        unused.replace_filename(fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
    }
    return unused;
}

Result<fs::path> writeNewFile(const fs::path& path, const ContentWriter& write) {
    fs::path unused = unusedName(path);
    TRY(writeFile(unused, write));
    return unused;
}

Status checkWritable(const fs::path& path) {
    TRY(checkReplaceable(path));
    TemporaryFile probe(resolved(path));
    return probe.fill(path, [](const ByteSink&) { return Status(); });
}

}  // namespace ember::os
