#include "capture/readback.h"

#include <algorithm>

namespace ember::capture {
namespace {

void readInto(const gl::RenderTarget& target, GLenum type, void* place) {
    const Extent size = target.texture().size();
    target.bind();
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, type, place);
}

template <class Channel>
std::vector<Channel> fromTheTop(const Channel* rgba, Extent size, int channels) {
    std::vector<Channel> result(channels * size.area());
    Channel* to = result.data();
    for (std::int64_t y = size.height - 1; y >= 0; --y) {
        const Channel* from = rgba + 4 * y * size.width;
        for (int x = 0; x < size.width; ++x, from += 4) to = std::copy_n(from, channels, to);
    }
    return result;
}

}  // namespace

Picture Pixels::picture(bool withAlpha) const {
    const int channels = withAlpha ? 4 : 3;
    return {size, fromTheTop(reinterpret_cast<const std::uint8_t*>(bytes.data()), size, channels), channels};
}

Picture readPicture(const gl::RenderTarget& target, bool withAlpha) {
    Pixels pixels{target.texture().size(), std::string(4 * target.texture().size().area(), '\0')};
    readInto(target, GL_UNSIGNED_BYTE, pixels.bytes.data());
    return pixels.picture(withAlpha);
}

std::vector<float> readLight(const gl::RenderTarget& target) {
    std::vector<float> rgba(4 * target.texture().size().area());
    readInto(target, GL_FLOAT, rgba.data());
    return fromTheTop(rgba.data(), target.texture().size(), 3);
}

void ReadbackRing::start(const gl::RenderTarget& target) {
    const Extent size = target.texture().size();
    const auto bytes = static_cast<std::size_t>(4 * size.area());
    if (spare_.empty() || spare_.back().bytes() != bytes) spare_.emplace_back("readback", bytes, GL_STREAM_READ);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, spare_.back().id());
    readInto(target, GL_UNSIGNED_BYTE, nullptr);
    // Left bound, it would turn every later read's pointer into an offset.
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    pending_.push_back({std::move(spare_.back()), gl::Fence::insert(), size});
    spare_.pop_back();
}

Result<Pixels> ReadbackRing::collect() {
    Slot slot = std::move(pending_.front());
    pending_.pop_front();
    slot.fence.wait();
    glBindBuffer(GL_COPY_READ_BUFFER, slot.buffer.id());
    const void* mapped =
        glMapBufferRange(GL_COPY_READ_BUFFER, 0, static_cast<GLsizeiptr>(slot.buffer.bytes()), GL_MAP_READ_BIT);
    if (mapped == nullptr) return failure("cannot read a frame back from the graphics device");
    Pixels pixels{slot.size, std::string(static_cast<const char*>(mapped), slot.buffer.bytes())};
    if (glUnmapBuffer(GL_COPY_READ_BUFFER) == GL_FALSE) return failure("the graphics device lost a frame");
    spare_.push_back(std::move(slot.buffer));
    return pixels;
}

}  // namespace ember::capture
