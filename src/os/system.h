// The little that the rest of this layer needs from the operating system. posix/ and windows/ each provide it,
// along with child processes, confined work and user folders.
#pragma once

#include <cstdio>
#include <filesystem>

namespace ember::os::system {

// Opens a file for writing that must not exist yet. Null on failure, with `errno` set.
std::FILE* createFile(const std::filesystem::path& path);
// The `errno` value for why no file can be renamed to `path`, or 0. Windows refuses to replace a read-only file,
// and forbids some names.
int obstacleToReplacing(const std::filesystem::path& path);
// Waits until what has been flushed is on the disk. False on failure, with `errno` set.
bool writeThrough(std::FILE* file);
bool isTerminal(std::FILE* stream);

// These two are safe in a signal handler.
double secondsNow();
void removeFile(const std::filesystem::path::value_type* path);

// From now on, each request to stop calls `mustEnd`, on any thread or in a signal handler. If that says yes, the
// process ends at once.
void listenForStop(bool (*mustEnd)());

// A lock on a name for a file that may not exist yet, which other processes can see. It leaves nothing on disk.
class NameLock {
public:
    explicit NameLock(const std::filesystem::path& file);
    NameLock(const NameLock&) = delete;
    NameLock& operator=(const NameLock&) = delete;
    ~NameLock();

    // Returns false if another holds it too. Of two that call this at the same instant, at least one sees the
    // other.
    bool hold();
    // Call only on a lock that is not held.
    bool isHeldByAnother() const;

private:
    std::intptr_t handle_ = 0;
    std::size_t hashOfName_ = 0;
};

}  // namespace ember::os::system
