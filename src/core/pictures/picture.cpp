#include "core/pictures/picture.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace ember {

namespace {

// Passes the bytes that stb encodes on to a sink, and keeps the first error. stb's own file writers would report
// success on a full disk.
struct Delivery {
    const ByteSink& sink;
    Status status;

    static void deliver(void* context, void* bytes, int count) {
        auto& to = *static_cast<Delivery*>(context);
        if (to.status) to.status = to.sink({static_cast<const char*>(bytes), static_cast<std::size_t>(count)});
    }
    Status outcome(int encoded) const {
        return encoded != 0 ? status : failure("not enough memory to encode the picture");
    }
};

}  // namespace

Result<Picture> decodePicture(std::string_view bytes) {
    Extent size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &size.width, &size.height, nullptr, 3),
        stbi_image_free);
    if (!pixels) return failure("a picture could not be decoded");
    return Picture{.size = size, .bytes = {pixels.get(), pixels.get() + 3 * size.area()}};
}

Status writePng(const Picture& picture, const ByteSink& sink) {
    Delivery delivery{sink};
    const auto [width, height] = picture.size;
    return delivery.outcome(stbi_write_png_to_func(Delivery::deliver, &delivery, width, height, picture.channels,
                                                   picture.bytes.data(), 0));
}

Status writeHdr(Extent size, const std::vector<float>& light, const ByteSink& sink) {
    Delivery delivery{sink};
    return delivery.outcome(
        stbi_write_hdr_to_func(Delivery::deliver, &delivery, size.width, size.height, 3, light.data()));
}

}  // namespace ember
