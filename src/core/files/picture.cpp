#include "core/files/picture.h"

#include <stb_image_write.h>

namespace ember {

Status writePng(const Picture& picture, const ByteSink& sink) {
    // stb's own file writer reports success on a full disk, so the bytes go through the sink.
    struct Delivery {
        const ByteSink& sink;
        Status status;
    } delivery{sink, failure("not enough memory to encode the PNG")};
    const auto deliver = [](void* context, void* bytes, int count) {
        auto& to = *static_cast<Delivery*>(context);
        to.status = to.sink({static_cast<const char*>(bytes), static_cast<std::size_t>(count)});
    };
    stbi_write_png_to_func(deliver, &delivery, picture.size.width, picture.size.height, 3, picture.bytes.data(), 0);
    return delivery.status;
}

}  // namespace ember
