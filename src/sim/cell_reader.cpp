#include "sim/cell_reader.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "sim/topology_shader.h"

namespace ember::sim {
namespace {

// The window's corner, counted from the grid's, and brought within reach of a shader's 32-bit integers.
glm::ivec2 firstCellOf(const WorldSpec& spec, const CellWindow& window) {
    // Far outside any grid, yet with room to add a window's size.
    constexpr std::int64_t farthest = 1'000'000'000;
    const Topology topology = spec.topology();
    Point offset = window.corner - spec.grid.corner();
    if (window.repeats && topology.mirrorsOrTurns()) {
        // Every second copy of the grid is the right way round.
        offset = {floorMod(offset.x, 2 * spec.grid.width), floorMod(offset.y, 2 * spec.grid.height)};
    } else if (window.repeats) {
        offset = topology.canonical(window.corner).value_or(window.corner) - spec.grid.corner();
    }
    return {std::clamp(offset.x, -farthest, farthest), std::clamp(offset.y, -farthest, farthest)};
}

}  // namespace

int CellReader::levelFor(const VisibleWorld& world, double cellsPerBlock) {
    // One block then covers the largest grid, or a few dozen cover the plane.
    const int coarsestLevel = world.isUnbounded() ? 56 : 17;
    constexpr double roundingSlack = 1e-6;  // Keeps an exact power of two at its own level.
    return std::clamp(static_cast<int>(std::ceil(std::log2(cellsPerBlock) - roundingSlack)), 0, coarsestLevel);
}

Point CellReader::cornerOfBlock(const VisibleWorld& world, Point cell, int level) {
    // The blocks of an unbounded world are the squares of a tree, wherever its cells are stored.
    const Point origin = world.isUnbounded() ? middleOfTrees : world.spec().grid.corner();
    const Point offset = cell - origin;
    return origin + Point{offset.x >> level << level, offset.y >> level << level};
}

bool CellReader::readsCounts(const VisibleWorld& world, int level) {
    constexpr int coarsestCountedByShader = 7;  // Such a block is one word wide.
    return world.packed_ == nullptr || (world.isUnbounded() && level > coarsestCountedByShader);
}

gl::Cost CellReader::costPerBlock(const VisibleWorld& world, int level) {
    constexpr gl::Cost costPerRead = 48;  // A fetch, and counting its cells.
    if (readsCounts(world, level)) return costPerRead;
    // A block reads two words of each row, or samples eight. Each comes from every plane and the generation before.
    constexpr int sampledWords = 8;
    const int words = world.isUnbounded() ? 2 << level : std::min(1 << level, sampledWords);
    // A rule table's colours take a pass over those planes for each state in the word.
    const int passes = world.spec().rule.file() ? 4 : 1;
    return costPerRead * words * passes * (world.packed_->current().planes() + 1);
}

void CellReader::uploadCounts(const VisibleWorld& world, const CellWindow& window) {
    if (world.revision() == countedRevision_ && window == countedWindow_) return;
    countedRevision_ = world.revision();
    countedWindow_ = window;
    const CountedBlocks counted = world.counter_(window.corner, window.level, window.blocks);
    occupiedBlocks_ = counted.blocks;
    if (counts_.id() == 0 || counts_.size() != window.blocks)
        counts_ = gl::Texture("block counts", {.format = GL_RGBA32F, .size = window.blocks, .filter = GL_NEAREST});
    if (counted.blocks.empty()) return;
    counts_.bindForEditing();
    const auto [width, height] = counted.blocks.extent();
    glTexSubImage2D(GL_TEXTURE_2D, 0, static_cast<int>(counted.blocks.x), static_cast<int>(counted.blocks.y), width,
                    height, GL_RGBA, GL_FLOAT, counted.counts.data());
}

const gl::Texture& CellReader::paletteOf(const SharedRuleFile& file) {
    if (file == paletteFile_) return palette_;
    paletteFile_ = file;
    std::vector<std::uint8_t> texels;
    for (const std::uint32_t colour : file->colours) {
        for (const int shift : {16, 8, 0, 24}) texels.push_back(static_cast<std::uint8_t>(colour >> shift));
    }
    texels.resize(std::size_t{4} * limits::states);
    palette_ =
        gl::Texture("state colours", {.format = GL_RGBA8, .size = {limits::states, 1}, .filter = GL_NEAREST});
    palette_.upload(GL_RGBA, std::as_bytes(std::span(texels)));
    return palette_;
}

gl::Program& CellReader::program(gl::Device& device, const VisibleWorld& world, gl::ShaderRecipe recipe,
                                 const CellWindow& window) {
    const WorldSpec& spec = world.spec();
    const bool isCounted = readsCounts(world, window.level);
    recipe.defines += gl::define("COUNTED", isCounted) + gl::define("UNBOUNDED", world.isUnbounded()) +
                      gl::define("OWN_COLOURS", spec.rule.file() != nullptr);
    if (isCounted) {
        uploadCounts(world, window);
        const Box& box = occupiedBlocks_;
        return device.program(recipe)
            .texture("blockCounts", counts_)
            .set("firstCounted", glm::ivec2(box.x, box.y))
            .set("lastCounted", glm::ivec2(box.right() - 1, box.bottom() - 1))
            .set("states", spec.rule.states)
            .set("level", window.level);
    }
    occupiedBlocks_ = Box::at({}, window.blocks);
    counts_ = {};
    countedRevision_ = Revision::None;
    const PackedGrid& current = world.packed_->current();
    recipe.defines +=
        gl::define("PLANES", current.planes()) + topologyDefines(window.repeats ? spec.edges : Edges::Dead);
    gl::Program& program = device.program(recipe);
    if (const SharedRuleFile file = spec.rule.file()) program.texture("palette", paletteOf(file));
    return current.describeTo(program)
        .texture("current", current.texture())
        .texture("previous", world.packed_->previous().texture())
        .set("states", spec.rule.states)
        .set("edgeShift", spec.edges.shift)
        .set("firstCell", firstCellOf(spec, window))
        .set("level", window.level)
        .set("repeats", window.repeats && spec.topology().hasJoinedEdges());
}

}  // namespace ember::sim
