#include "core/io/spool.h"

#include <cerrno>
#include <cstring>

#include "core/io/temporary_name.h"

namespace ember {
namespace {

Error spoolFailure() {
    return failure("cannot keep it in a temporary file: {}", std::strerror(errno));
}

// It is removed when it is closed.
std::FILE* openTemporaryFile() {
#ifdef _WIN32
    // There, tmpfile writes to the root of the drive, which takes an administrator. D asks for the removal.
    return _wfopen(temporaryName().c_str(), L"w+bD");
#else
    return std::tmpfile();
#endif
}

}  // namespace

Status Spool::append(std::string_view bytes) {
    constexpr std::size_t mostInMemory = std::size_t{32} << 20;
    size_ += bytes.size();
    if (size_ <= mostInMemory) {
        start_ += bytes;
        return {};
    }
    if (!rest_) {
        std::FILE* file = openTemporaryFile();
        if (file == nullptr) return spoolFailure();
        rest_.reset(file, std::fclose);
    }
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), rest_.get()) == bytes.size();
    return written && std::fflush(rest_.get()) == 0 ? Status() : spoolFailure();
}

ByteSource Spool::read(std::size_t count) const {
    if (rest_) std::rewind(rest_.get());
    return [this, count, inMemory = bytesOf(start_)](std::span<char> buffer) mutable -> Result<std::size_t> {
        buffer = buffer.first(std::min(buffer.size(), count));
        TRY_ASSIGN(std::size_t filled, inMemory(buffer));
        if (rest_) filled += std::fread(buffer.data() + filled, 1, buffer.size() - filled, rest_.get());
        if (filled < buffer.size()) return spoolFailure();
        count -= filled;
        return filled;
    };
}

}  // namespace ember
