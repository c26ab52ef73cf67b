#include "sim/packed_grid.h"

#include <algorithm>

namespace ember::sim {
namespace {

gl::TextureSpec specFor(Extent size, int planes) {
    // Odd sides: llvmpipe compiles a kernel anew when an image's side turns from a power of two into something
    // else.
    return {.format = GL_RGBA32UI,
            .size = {(ceilDiv(size.width, wordCells) + PackedGrid::spareColumns) | 1,
                     std::clamp(size.height, 2, PackedGrid::layerRows) | 1},
            .filter = GL_NEAREST,
            .layers = ceilDiv(size.height, PackedGrid::layerRows) * planes};
}

std::int64_t bytesFor(Extent size, int planes) {
    const gl::TextureSpec spec = specFor(size, planes);
    return spec.size.area() * spec.layers * std::int64_t{sizeof(Word)};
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
    for (int layer = 0; allocated && layer < grid.texture_.spec().layers; ++layer) {
        framebuffer.attach(GL_COLOR_ATTACHMENT0, grid.texture_, layer);
        glClearBufferuiv(GL_COLOR, 0, Word{}.data());
        allocated = device.check();
    }
    if (!allocated) {
        return failure("a {}x{} grid needs {} MiB, more memory than the graphics device can give", size.width,
                       size.height, 2 * bytesFor(size, planes) >> 20);
    }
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

void publishStores() {
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                    GL_TEXTURE_UPDATE_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
}

}  // namespace ember::sim
