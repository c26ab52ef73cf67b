#include "core/pictures/picture_file.h"

#include <stb_image.h>

#include <algorithm>
#include <array>

#include "core/files/pattern.h"
#include "core/io/binary_number.h"
#include "core/limits.h"
#include "core/pictures/bmp_file.h"
#include "core/pictures/picture_notes.h"

namespace ember {
namespace {

Error cutShort() {
    return badInput("the picture is damaged or cut short");
}

// The most that a file of this size can need: four channels of 16 bits, not compressed, the byte that starts each
// row of a PNG, and room for metadata.
std::size_t mostBytesOfPicture(Extent size) {
    constexpr int mostBytesPerPixel = 9;
    return mostBytesPerPixel * size.area() + limits::bytesWithoutCells;
}

Error longerThanItsSize(Extent size) {
    return badInput("the file holds far more data than a picture of {}x{} has", size.width, size.height);
}

// EXIF data is a TIFF file: its byte order, the place of a directory, and there a count of entries and the entries.
int orientationInExif(std::string_view tiff) {
    constexpr std::size_t directoryPlaceAt = 4;
    constexpr std::size_t entryBytes = 12;
    constexpr std::size_t valueAt = 8;  // In an entry, after its tag, type and count.
    constexpr std::size_t orientationTag = 0x112;
    constexpr std::size_t orientations = 8;
    const ByteOrder order = tiff.starts_with("MM") ? ByteOrder::BigEndian : ByteOrder::LittleEndian;
    const std::size_t directory = numberAt(tiff, directoryPlaceAt, 4, order);
    const std::size_t end = std::min(directory + 2 + numberAt(tiff, directory, 2, order) * entryBytes, tiff.size());
    for (std::size_t entry = directory + 2; entry < end; entry += entryBytes) {
        const std::size_t value = numberAt(tiff, entry + valueAt, 2, order);
        if (numberAt(tiff, entry, 2, order) == orientationTag && value >= 1 && value <= orientations)
            return static_cast<int>(value);
    }
    return 1;
}

// ---- PNG

// The chunk holds the note's length, and then the note deflated.
Result<ByteSource> openPngNote(ByteReader& file, std::size_t chunkBytes) {
    const Error damaged = badInput("the scene in this picture is damaged");
    std::string head;
    if (chunkBytes < pngFieldBytes || !file.take(pngFieldBytes, head)) return damaged;
    std::size_t left = numberAt(head, 0, pngFieldBytes, ByteOrder::BigEndian);
    if (left > limits::sceneBytes) return badInput("the scene is larger than {} MiB", limits::sceneBytes >> 20);
    const ByteSource note = inflated(file.rest(chunkBytes - pngFieldBytes));
    return ByteSource([=](std::span<char> buffer) mutable -> Result<std::size_t> {
        const Result<std::size_t> count = note(buffer);
        if (!count || *count > left || (*count == 0 && left > 0)) return damaged;
        left -= *count;
        return *count;
    });
}

// stb would unpack all of the pixels' data, however small the picture. Damage is left for it to report.
Status checkUnpackedSize(std::string_view deflated, Extent size) {
    const ByteSource pixels = inflated(bytesOf(deflated));
    std::string buffer(streamBufferBytes, '\0');
    for (std::size_t unpacked = 0; unpacked <= mostBytesOfPicture(size);) {
        const Result<std::size_t> count = pixels(buffer);
        if (!count || *count == 0) return {};
        unpacked += *count;
    }
    return longerThanItsSize(size);
}

Status readPng(ByteReader& file, std::string_view /*noteOpening*/, PictureFile& picture) {
    constexpr std::size_t signatureBytes = 8;
    std::string& bytes = picture.bytes;
    std::string pixelData;
    file.take(signatureBytes, bytes);
    for (std::string type; type != "IEND";) {
        std::string head;
        if (!file.take(2 * pngFieldBytes, head)) return cutShort();
        const std::size_t length = numberAt(head, 0, pngFieldBytes, ByteOrder::BigEndian);
        type = head.substr(pngFieldBytes);
        if (type == pngNoteChunk) {
            TRY_ASSIGN(picture.note, openPngNote(file, length));
            return {};
        }
        bytes += head;
        const std::size_t start = bytes.size();
        if (start + length > mostBytesOfPicture(picture.size)) return longerThanItsSize(picture.size);
        if (!file.take(length, bytes)) return cutShort();
        const std::string_view data = std::string_view(bytes).substr(start);
        if (type == "IDAT") pixelData += data;
        if (type == "eXIf") picture.orientation = orientationInExif(data);
        picture.hasMoreFrames |= type == "fdAT";
        file.take(pngFieldBytes, bytes);  // The checksum.
    }
    return checkUnpackedSize(pixelData, picture.size);
}

// ---- GIF

// The screen and each frame have a byte of flags, which tells whether a table of colours follows and how large.
std::size_t gifColourTableBytes(char flags) {
    constexpr int hasTable = 0x80;
    constexpr int sizeBits = 0x07;
    return (flags & hasTable) != 0 ? std::size_t{3} << ((flags & sizeBits) + 1) : 0;
}

// Reads blocks that each start with their length, up to an empty one. Their data is joined in `data`, and they are
// appended as they are to `bytes`. Either may be null.
Status readGifBlocks(ByteReader& file, std::size_t mostBytes, std::string* data, std::string* bytes) {
    for (std::size_t total = 0; total <= mostBytes;) {
        const std::string_view text = file.ahead(1 + longestGifBlock);
        const std::size_t length = numberAt(text, 0, 1, ByteOrder::BigEndian);
        if (text.size() <= length) return cutShort();
        if (data != nullptr) *data += text.substr(1, length);
        if (bytes != nullptr) *bytes += text.substr(0, 1 + length);
        file.skip(1 + length);
        total += length;
        if (length == 0) return {};
    }
    return badInput("a comment or frame in this GIF is larger than {} MiB", mostBytes >> 20);
}

Status readGif(ByteReader& file, std::string_view noteOpening, PictureFile& picture) {
    constexpr std::size_t headerBytes = 13;
    constexpr std::size_t screenFlagsAt = 10;
    constexpr char frameMark = ',';
    constexpr std::size_t frameHeaderBytes = 10;  // Its flags come last.
    const std::size_t mostBytes = mostBytesOfPicture(picture.size);
    if (!file.take(headerBytes, picture.bytes)) return cutShort();
    file.take(gifColourTableBytes(picture.bytes[screenFlagsAt]), picture.bytes);

    std::string note;
    int frames = 0;
    while (!file.ahead().empty() && file.ahead().front() != gifTrailer) {
        const char mark = file.ahead().front();
        if (mark != frameMark && mark != gifComment.front()) return cutShort();
        std::string head;
        file.take(mark == frameMark ? frameHeaderBytes : gifComment.size(), head);
        if (head == gifComment) {
            std::string comment;
            TRY(readGifBlocks(file, limits::videoSceneBytes, &comment, nullptr));
            if (comment.starts_with(noteOpening)) note = std::move(comment);
            continue;
        }
        // After a frame's colours comes one byte, the size of its first code.
        if (mark == frameMark) file.take(gifColourTableBytes(head.back()) + 1, head);
        if (frames == 0) picture.bytes += head;
        TRY(readGifBlocks(file, mostBytes, nullptr, frames == 0 ? &picture.bytes : nullptr));
        if (picture.bytes.size() > mostBytes) return longerThanItsSize(picture.size);
        if (mark == frameMark) ++frames;
    }
    picture.hasMoreFrames = frames > 1;
    if (note.empty()) return {};
    const auto kept = std::make_shared<std::string>(std::move(note));
    picture.note = [kept, source = bytesOf(*kept)](std::span<char> buffer) { return source(buffer); };
    return {};
}

// ---- JPEG and BMP

// After the file's first marker come segments: a marker, a length that counts itself, and data.
Status readJpeg(ByteReader& file, std::string_view /*noteOpening*/, PictureFile& picture) {
    constexpr std::size_t fieldBytes = 2;
    constexpr std::string_view exifMarker = "\xFF\xE1";
    constexpr std::string_view pixelsMarker = "\xFF\xDA";
    constexpr std::string_view exifOpening("Exif\0\0", 6);
    file.take(mostBytesOfPicture(picture.size), picture.bytes);
    std::string_view rest = std::string_view(picture.bytes).substr(fieldBytes);
    while (rest.starts_with('\xFF') && !rest.starts_with(pixelsMarker)) {
        const std::size_t length = numberAt(rest, fieldBytes, fieldBytes, ByteOrder::BigEndian);
        if (length < fieldBytes || fieldBytes + length > rest.size()) break;
        const std::string_view data = rest.substr(2 * fieldBytes, length - fieldBytes);
        if (rest.starts_with(exifMarker) && data.starts_with(exifOpening))
            picture.orientation = orientationInExif(data.substr(exifOpening.size()));
        rest.remove_prefix(fieldBytes + length);
    }
    return {};
}

Status readBmp(ByteReader& file, std::string_view /*noteOpening*/, PictureFile& picture) {
    file.take(mostBytesOfPicture(picture.size), picture.bytes);
    return {};
}

struct PictureFormat {
    std::string_view signature;
    Status (*read)(ByteReader& file, std::string_view noteOpening, PictureFile& picture);
    std::int64_t mostPixelsPerByte;  // Under the best compression that the format allows.
};

constexpr auto pictureFormats = std::to_array<PictureFormat>({
    {"\x89PNG", readPng, 8256},  // Deflate packs at most 1,032 to 1, and a pixel may be one bit.
    {"GIF87a", readGif, 2731},   // A code of 12 bits stands for at most 4,096 pixels.
    {"GIF89a", readGif, 2731},
    {"\xFF\xD8\xFF", readJpeg, 512},  // A block of 64 pixels takes at least one bit.
    {"BM", readBmp, 128},             // A run of two bytes has at most 255 pixels.
});

const PictureFormat* pictureFormatOf(std::string_view bytes) {
    if (bytes.starts_with("BM") && !startsAsBmp(bytes)) return nullptr;
    const auto found = std::ranges::find_if(
        pictureFormats, [bytes](const PictureFormat& format) { return bytes.starts_with(format.signature); });
    return found != pictureFormats.end() ? &*found : nullptr;
}

Result<Extent> declaredSize(std::string_view start) {
    int width = 0;
    int height = 0;
    const auto* bytes = reinterpret_cast<const stbi_uc*>(start.data());
    if (stbi_info_from_memory(bytes, static_cast<int>(start.size()), &width, &height, nullptr) == 0)
        return badInput(
            "the picture cannot be read: its header is damaged, or its size or compression is unsupported");
    // A BMP that is stored from the top down has a negative height.
    const Box size{.width = std::abs(std::int64_t{width}), .height = std::abs(std::int64_t{height})};
    if (std::max(size.width, size.height) > limits::gridSide) return badInput("{}", tooLargeForAnyGrid(size));
    if (size.empty()) return badInput("the picture has no pixels");
    if (size.extent().area() > limits::cellPictureCells) {
        return badInput("the picture is {}x{}, and at most {} pixels can be read", size.width, size.height,
                        limits::cellPictureCells);
    }
    return size.extent();
}

}  // namespace

bool startsAsPicture(std::string_view bytes) {
    return pictureFormatOf(bytes) != nullptr;
}

Result<PictureFile> readPictureFile(ByteReader& file, std::string_view noteOpening) {
    // The size comes before the pixels, and limits how much more is worth reading.
    const std::string_view start = file.ahead(limits::bytesWithoutCells);
    const PictureFormat& format = *pictureFormatOf(start);
    const bool isBmp = startsAsBmp(start);
    TRY(file.status());
    PictureFile picture;
    TRY_ASSIGN(picture.size, declaredSize(isBmp ? plainBmpHeaders(start) : start));
    const Status read = format.read(file, noteOpening, picture);
    TRY(file.status());
    TRY(read);
    // A GIF's first frame need not fill its screen, so a picture that costs little is let through.
    constexpr std::int64_t fewPixels = std::int64_t{1} << 22;
    if (!picture.note && picture.size.area() > fewPixels + format.mostPixelsPerByte * std::ssize(picture.bytes)) {
        return badInput("the file is too short for the {}x{} pixels that it declares", picture.size.width,
                        picture.size.height);
    }
    if (isBmp) {
        std::optional<std::string> plain = plainBmp(picture.bytes, picture.size);
        if (!plain) return cutShort();
        picture.bytes = *std::move(plain);
    }
    return picture;
}

}  // namespace ember
