#include "core/files/byte_stream.h"

#include <zlib.h>

#include <cerrno>
#include <cstring>
#include <memory>

namespace ember {

Result<ByteSource> openBytes(const std::filesystem::path& path) {
    gzFile opened = path == "-" ? gzdopen(0, "rb") : gzopen(path.string().c_str(), "rb");
    if (opened == nullptr) return badInput("cannot open {}: {}", path.string(), std::strerror(errno));
    const std::shared_ptr<gzFile_s> file(opened, gzclose);
    return ByteSource([file](std::span<char> buffer) -> Result<std::size_t> {
        const int count = gzread(file.get(), buffer.data(), static_cast<unsigned>(buffer.size()));
        int code = Z_OK;
        gzerror(file.get(), &code);
        if (code == Z_ERRNO) return badInput("cannot read it: {}", std::strerror(errno));
        if (code != Z_OK) return badInput("its gzip data is damaged or cut short");
        return static_cast<std::size_t>(count);
    });
}

ByteSource bytesOf(std::string_view text) {
    return [text](std::span<char> buffer) mutable -> Result<std::size_t> {
        const std::size_t count = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(count);
        return count;
    };
}

}  // namespace ember
