// Which file a name stands for, and whether that name is free.
#pragma once

#include <filesystem>
#include <memory>

#include "core/result.h"
#include "os/system.h"

namespace ember::os {

// True for "-", "/dev/stdout" and its synonyms.
bool namesStandardOutput(const std::filesystem::path& path);

// What a symbolic link points at, whether that exists or not. Any other path is returned as it is.
std::filesystem::path resolved(const std::filesystem::path& path);

// Whether both names lead to one file, or would do so once it is written.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

// Tells other runs of emberlife that a file of this name is on its way. It leaves nothing on disk, and ends with
// the last copy of the object or with the process, even one that is killed.
class NameClaim {
public:
    // Fails if the name is claimed already.
    static Result<NameClaim> take(const std::filesystem::path& path);

private:
    std::shared_ptr<system::NameLock> lock_;
};

// `path`, or if that exists or is claimed, name-2.ext, name-3.ext and so on.
std::filesystem::path unusedName(const std::filesystem::path& path);

}  // namespace ember::os
