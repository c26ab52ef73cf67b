#pragma once

#include <vector>

#include "core/geometry.h"
#include "core/io/byte_stream.h"

namespace ember {

// A byte for each channel of each pixel, top row first.
struct Picture {
    Extent size;
    std::vector<std::uint8_t> bytes;
    int channels = 3;  // Red, green and blue, or those and alpha.
};

// For the program's own pictures. picture_file.h checks those of users before they are decoded.
Result<Picture> decodePicture(std::string_view bytes);

Status writePng(const Picture& picture, const ByteSink& sink);

// Radiance's format, of linear light: three floats per pixel, top row first.
Status writeHdr(Extent size, const std::vector<float>& light, const ByteSink& sink);

}  // namespace ember
