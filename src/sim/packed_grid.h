#pragma once

#include "core/cell_grid.h"
#include "gl/device.h"

namespace ember::sim {

// One generation on the GPU, laid out as shaders/sim/grid.glsl describes. Positions count from its top left cell.
class PackedGrid {
public:
    // The rows in each layer of the array texture: LAYER_ROWS in grid.glsl.
    static constexpr int layerRows = 1024;
    // Extra words after each row's last, in which seam.comp puts the cells that wrap round.
    static constexpr int spareColumns = 1;

    // Reading and writing one plane of a word, with a little arithmetic between.
    static constexpr gl::Cost costPerWord = 256;

    // All cells are dead.
    static Result<PackedGrid> create(gl::Device& device, Extent size, int planes);

    Extent size() const { return size_; }
    int planes() const { return planes_; }
    // The size in words and rows.
    Extent words() const { return {ceilDiv(size_.width, wordCells), size_.height}; }
    const gl::Texture& texture() const { return texture_; }

    // Sets the uniforms of grid.glsl.
    gl::Program& describeTo(gl::Program& program) const;

    // The smallest region of whole words, cut off at the grid's width, that holds `box`.
    Box wordAligned(const Box& box) const;
    // The region of an upload or a download must be word-aligned.
    void upload(const CellGrid& cells, Point corner);
    CellGrid download(const Box& region) const;
    // Fills `target` with this grid's cells up to a state, from the cell at `offset` on. The rest of it is dead.
    void copyTo(gl::Device& device, const PackedGrid& target, Point offset, int highestState) const;
    // A faster copy, with no shader, into a grid with as many planes. The region and its corner in `target` count
    // words and rows.
    void copyWordsTo(const PackedGrid& target, const Box& region, Point corner) const;

private:
    PackedGrid(Extent size, int planes);

    Extent size_;
    int planes_;
    gl::Texture texture_;
};

// Makes the stores of earlier dispatches visible to every kind of reader.
void publishStores();
// Keeps later dispatches from storing to a grid that earlier passes may still be reading.
void awaitReaders();

}  // namespace ember::sim
