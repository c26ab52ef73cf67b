#include "sim/packed_grid.h"

#include <algorithm>

#include "core/limits.h"

namespace ember::sim {
namespace {

gl::TextureSpec specFor(Extent size, int planes) {
    // The sides are made odd, and so never a power of two. llvmpipe would otherwise compile a kernel once for
    // images whose sides are powers of two, and again for the others.
    return {.format = GL_RGBA32UI,
            .size = {(ceilDiv(size.width, wordCells) + PackedGrid::spareColumns) | 1,
                     std::clamp(size.height, 2, PackedGrid::layerRows) | 1},
            .filter = GL_NEAREST,
            .layers = ceilDiv(size.height, PackedGrid::layerRows) * planes};
}

// With the spare columns and the padding rows.
std::int64_t textureBytes(Extent size, int planes) {
    const gl::TextureSpec spec = specFor(size, planes);
    return bytesOfCells({spec.size.width * wordCells, spec.size.height}, spec.layers);
}

// Asks the driver's proxy texture, which allocates nothing. Drivers cap the bytes of a single texture whatever
// memory is free, as Mesa does at 1 GiB on Intel's GPUs, and GL has no other way to learn of it.
bool fitsOneTexture(Extent size, int planes) {
    const gl::TextureSpec spec = specFor(size, planes);
    glTexStorage3D(GL_PROXY_TEXTURE_2D_ARRAY, spec.levels, spec.format, spec.size.width, spec.size.height,
                   spec.layers);
    GLint acceptedWidth = 0;
    glGetTexLevelParameteriv(GL_PROXY_TEXTURE_2D_ARRAY, 0, GL_TEXTURE_WIDTH, &acceptedWidth);
    return acceptedWidth > 0;
}

// The side of the largest square grid that fits one texture, in whole layers of rows.
int largestSquareSide(int planes) {
    int side = limits::gridSide;
    while (side > 0 && !fitsOneTexture({side, side}, planes)) side -= PackedGrid::layerRows;
    return side;
}

// Turns the error that making a grid gave into one that names its cause.
Error explainFailure(const Error& error, Extent size, int planes) {
    const std::string grid = fmt::format("a {}x{} grid", size.width, size.height);
    const std::int64_t mebibytes = textureBytes(size, planes) >> 20;
    if (!fitsOneTexture(size, planes)) {
        const int side = largestSquareSide(planes);
        return failure(
            "{} needs a texture of {} MiB, more than the graphics driver allows in one; with this "
            "rule, its limit is about {}x{} cells",
            grid, mebibytes, side, side);
    }
    // A world holds two generations.
    if (gl::isOutOfMemory(error))
        return failure("{} needs {} MiB, more memory than the graphics device can give", grid, 2 * mebibytes);
    return failure("cannot make {}: {}", grid, error.message);
}

// The part of a region that lies in one array layer.
struct Slice {
    int plane;
    int layer;
    int layerRow;
    int regionRow;
    int rows;
};

std::vector<Slice> slicesOf(const Box& region, int planes) {
    std::vector<Slice> slices;
    for (int done = 0; done < region.height;) {
        const int row = static_cast<int>(region.y) + done;
        const int layerRow = row % PackedGrid::layerRows;
        const int rows = std::min(PackedGrid::layerRows - layerRow, static_cast<int>(region.height) - done);
        for (int plane = 0; plane < planes; ++plane) {
            slices.push_back({plane, row / PackedGrid::layerRows * planes + plane, layerRow, done, rows});
        }
        done += rows;
    }
    return slices;
}

}  // namespace

PackedGrid::PackedGrid(Extent size, int planes)
    : size_(size), planes_(planes), texture_("cells", specFor(size, planes)) {}

Result<PackedGrid> PackedGrid::create(gl::Device& device, Extent size, int planes) {
    TRY(device.check());
    PackedGrid grid(size, planes);
    // Some drivers only allocate on first use, so clearing is part of the attempt.
    Status allocated = device.check();
    const gl::Framebuffer framebuffer("cells.clear");
    const gl::TextureSpec& spec = grid.texture_.spec();
    gl::inPieces(spec.layers, spec.size.area() * costPerWord, [&](gl::Piece layers) {
        for (int layer = layers.first; allocated && layer < layers.first + layers.count; ++layer) {
            framebuffer.attach(GL_COLOR_ATTACHMENT0, grid.texture_, layer);
            glClearBufferuiv(GL_COLOR, 0, Word{}.data());
            allocated = device.check();
        }
    });
    if (!allocated) return explainFailure(allocated.error(), size, planes);
    return grid;
}

gl::Program& PackedGrid::describeTo(gl::Program& program) const {
    return program.set("gridSize", size_).set("gridPlanes", planes_);
}

Box PackedGrid::wordAligned(const Box& box) const {
    const std::int64_t left = box.x - floorMod(box.x, wordCells);
    const Box wide{left, box.y, ceilDiv<std::int64_t>(box.right() - left, wordCells) * wordCells, box.height};
    return wide.intersected(Box::at({}, size_));
}

void PackedGrid::upload(const CellGrid& cells, Point corner) {
    texture_.bindForEditing();
    for (const Slice& slice : slicesOf(Box::at(corner, cells.size()), planes_)) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, static_cast<int>(corner.x / wordCells), slice.layerRow, slice.layer,
                        cells.wordsPerRow(), slice.rows, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                        &cells.plane(slice.plane)[static_cast<std::size_t>(slice.regionRow) * cells.wordsPerRow()]);
    }
}

CellGrid PackedGrid::download(const Box& region) const {
    CellGrid cells(region.extent(), planes_);
    const gl::Framebuffer framebuffer("cells.download");
    for (const Slice& slice : slicesOf(region, planes_)) {
        framebuffer.attach(GL_COLOR_ATTACHMENT0, texture_, slice.layer);
        glReadPixels(static_cast<int>(region.x / wordCells), slice.layerRow, cells.wordsPerRow(), slice.rows,
                     GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                     &cells.plane(slice.plane)[static_cast<std::size_t>(slice.regionRow) * cells.wordsPerRow()]);
    }
    cells.clearPadding();
    return cells;
}

void PackedGrid::copyTo(gl::Device& device, const PackedGrid& target, Point offset, int highestState) const {
    describeTo(device.program({"sim/copy.comp"}))
        .image("cells", texture_, GL_READ_ONLY)
        .image("target", target.texture(), GL_WRITE_ONLY)
        .set("offset", glm::ivec2(offset.x, offset.y))
        .set("targetWords", target.words())
        .set("copiedPlanes", planesFor(highestState + 1))
        .set("highestState", highestState)
        .set("targetPlanes", target.planes())
        .dispatchInBands(target.words(), costPerWord * target.planes());
    publishStores();
}

void PackedGrid::copyWordsTo(const PackedGrid& target, const Box& region, Point corner) const {
    for (const Slice& from : slicesOf(region, planes_)) {
        // Rows that share a layer here may lie in two layers of the target.
        for (const Slice& to : slicesOf({0, corner.y + from.regionRow, 1, from.rows}, 1)) {
            glCopyImageSubData(texture_.id(), GL_TEXTURE_2D_ARRAY, 0, static_cast<int>(region.x),
                               from.layerRow + to.regionRow, from.layer, target.texture_.id(), GL_TEXTURE_2D_ARRAY,
                               0, static_cast<int>(corner.x), to.layerRow, to.layer * planes_ + from.plane,
                               static_cast<int>(region.width), to.rows, 1);
        }
    }
}

void awaitReaders() {
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

void publishStores() {
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                    GL_TEXTURE_UPDATE_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
}

}  // namespace ember::sim
