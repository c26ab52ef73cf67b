#include "os/safe_file.h"

#include <cerrno>
#include <cstdio>

#include "core/io/temporary_name.h"
#include "os/signals.h"

namespace ember::os {
namespace {

namespace fs = std::filesystem;

Error cannotWrite(const fs::path& path, int code) {
    return failure("cannot write {}: {}", path.string(), std::generic_category().message(code));
}

Status fillStream(std::FILE* stream, const fs::path& shownName, const ContentWriter& write) {
    TRY(write([&](std::string_view bytes) -> Status {
        if (std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size())
            return cannotWrite(shownName, errno);
        return {};
    }));
    return std::fflush(stream) == 0 ? Status() : cannotWrite(shownName, errno);
}

// Removes itself unless it has been renamed.
class TemporaryFile {
public:
    explicit TemporaryFile(const fs::path& beside)
        : path_(temporaryNameIn(beside.parent_path())),
          file_(system::createFile(path_)),
          isOurs_(file_ != nullptr) {}
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        if (file_ != nullptr) std::fclose(file_);
        if (isOurs_) system::removeFile(path_.c_str());
    }

    const fs::path& path() const { return path_; }

    Status fill(const fs::path& shownName, const ContentWriter& write) {
        if (file_ == nullptr) return cannotWrite(shownName, errno);
        TRY(fillStream(file_, shownName, write));
        // Windows may refuse to rename a file that is open.
        const bool isKept = system::writeThrough(file_) && std::fclose(std::exchange(file_, nullptr)) == 0;
        return isKept ? Status() : cannotWrite(shownName, errno);
    }

private:
    fs::path path_;
    RemovalOnForcedStop removal_{path_};
    std::FILE* file_;
    bool isOurs_;
};

Status checkReplaceable(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return cannotWrite(path, EISDIR);
    if (fs::is_symlink(resolved(path), ignored)) return cannotWrite(path, ELOOP);
    if (const int obstacle = system::obstacleToReplacing(path)) return cannotWrite(path, obstacle);
    // These names may lead to an ordinary file that the shell has opened, such as a log, which must not be
    // replaced.
    const bool namesStream = path == "/dev/stdin" || path == "/dev/stderr" || path.parent_path() == "/dev/fd" ||
                             path.parent_path() == "/proc/self/fd";
    if (namesStream || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)))
        return failure("cannot write {}: it is no ordinary file", path.string());
    return {};
}

}  // namespace

Status replaceFile(const fs::path& path, const fs::path& finished) {
    std::error_code ignored;
    if (const fs::file_status old = fs::status(path, ignored); fs::exists(old))
        fs::permissions(finished, old.permissions(), ignored);
    std::error_code error;
    fs::rename(finished, resolved(path), error);
    return error ? failure("cannot write {}: {}", path.string(), error.message()) : Status();
}

Status writeFile(const fs::path& path, const ContentWriter& write) {
    if (namesStandardOutput(path)) return fillStream(stdout, "to standard output", write);
    TRY(checkReplaceable(path));
    TemporaryFile file(resolved(path));
    TRY(file.fill(path, write));
    return replaceFile(path, file.path());
}

Result<fs::path> writeNewFile(const fs::path& path, const ContentWriter& write) {
    fs::path unused = unusedName(path);
    TRY_ASSIGN(const NameClaim claim, NameClaim::take(unused));
    TRY(writeFile(unused, write));
    return unused;
}

Status checkWritable(const fs::path& path) {
    if (namesStandardOutput(path)) return {};
    TRY(checkReplaceable(path));
    TemporaryFile probe(resolved(path));
    return probe.fill(path, [](const ByteSink&) { return Status(); });
}

}  // namespace ember::os
