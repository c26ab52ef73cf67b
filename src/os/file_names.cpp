#include "os/file_names.h"

namespace ember::os {

namespace fs = std::filesystem;

bool namesStandardOutput(const fs::path& path) {
    return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1";
}

fs::path resolved(const fs::path& path) {
    constexpr int mostLinks = 40;  // As in Linux. A longer chain is taken for a loop.
    fs::path target = path;
    std::error_code ignored;
    for (int links = 0; links < mostLinks && fs::is_symlink(target, ignored); ++links)
        target = target.parent_path() / fs::read_symlink(target, ignored);
    return target;
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    if (namesStandardOutput(a) || namesStandardOutput(b)) return namesStandardOutput(a) && namesStandardOutput(b);
    std::error_code ignored;
    if (fs::equivalent(a, b, ignored)) return true;
    const fs::path first = fs::absolute(resolved(a), ignored);
    const fs::path second = fs::absolute(resolved(b), ignored);
    return first.filename() == second.filename() &&
           fs::equivalent(first.parent_path(), second.parent_path(), ignored);
}

Result<NameClaim> NameClaim::take(const fs::path& path) {
    NameClaim claim;
    if (namesStandardOutput(path)) return claim;
    claim.lock_ = std::make_shared<system::NameLock>(resolved(path));
    if (!claim.lock_->hold())
        return failure("another run of emberlife is writing {}; wait for it, or choose another name",
                       path.string());
    return claim;
}

fs::path unusedName(const fs::path& path) {
    const auto isUsed = [](const fs::path& name) {
        std::error_code ignored;
        return fs::exists(fs::symlink_status(name, ignored)) || system::NameLock(resolved(name)).isHeldByAnother();
    };
    fs::path unused = path;
    for (int number = 2; isUsed(unused); ++number)
        unused.replace_filename(fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
    return unused;
}

}  // namespace ember::os
