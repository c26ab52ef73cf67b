#include "capture/readback.h"

namespace ember::capture {

Picture readPicture(const gl::RenderTarget& target) {
    const Extent size = target.texture().size();
    std::vector<std::uint8_t> bottomFirst(3 * size.area());
    target.bind();
    glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, bottomFirst.data());

    Picture picture{size};
    picture.bytes.reserve(bottomFirst.size());
    const std::ptrdiff_t rowBytes = std::ptrdiff_t{3} * size.width;
    for (auto rowEnd = bottomFirst.end(); rowEnd != bottomFirst.begin(); rowEnd -= rowBytes) {
        picture.bytes.insert(picture.bytes.end(), rowEnd - rowBytes, rowEnd);
    }
    return picture;
}

}  // namespace ember::capture
