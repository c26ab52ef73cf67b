#pragma once

#include "gl/device.h"
#include "sim/visible_world.h"

namespace ember::sim {

// Which part of the plane a shader reads, and how coarsely.
struct CellWindow {
    // The cell that the shader calls (0, 0). It must be the corner of a block.
    Point corner;
    int level = 0;         // A block is a square of 2^level cells a side.
    Extent blocks;         // The shader reads no more than these.
    bool repeats = false;  // Whether to look across joined edges. Otherwise the grid shows once, among dead cells.

    bool operator==(const CellWindow&) const = default;
};

// The one way for a drawing shader to read a world's cells. shaders/sim/cell_reader.glsl is its other half.
// Its users learn nothing of how the cells are stored.
class CellReader {
public:
    // The finest level whose blocks have at least so many cells a side.
    static int levelFor(const VisibleWorld& world, double cellsPerBlock);
    // The top left cell of the block of this level that holds `cell`.
    static Point cornerOfBlock(const VisibleWorld& world, Point cell, int level);
    // Of one call of readBlock.
    static gl::Cost costPerBlock(const VisibleWorld& world, int level);

    // The program of a shader that includes cell_reader.glsl, with that file's uniforms set. This may unbind the
    // framebuffer, so bind the target afterwards.
    gl::Program& program(gl::Device& device, const VisibleWorld& world, gl::ShaderRecipe recipe,
                         const CellWindow& window);
    // The blocks of that window outside this box are empty.
    const Box& occupiedBlocks() const { return occupiedBlocks_; }

private:
    static bool readsCounts(const VisibleWorld& world, int level);
    void uploadCounts(const VisibleWorld& world, const CellWindow& window);
    const gl::Texture& paletteOf(const SharedRuleFile& file);

    gl::Texture palette_;
    SharedRuleFile paletteFile_;
    Box occupiedBlocks_;
    // For cells that are not read from a grid: their counts, block by block, and what those are of.
    gl::Texture counts_;
    Revision countedRevision_ = Revision::None;
    CellWindow countedWindow_;
};

}  // namespace ember::sim
