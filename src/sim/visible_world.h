#pragma once

#include <functional>

#include "sim/world.h"

namespace ember::sim {

// Of a square block: its cells that are alive, that were just born and that have just died, and the generations
// that its dying cells have left between them. Under a rule table, the last is the cells' mean colour.
using BlockCounts = std::array<float, 4>;

// The counts of a rectangle of blocks. The blocks round it are empty.
struct CountedBlocks {
    Box blocks;
    std::vector<BlockCounts> counts;  // Row by row.
};

// A world as the renderer sees it, whether its cells are on the GPU or in a tree. It is valid until they change.
class VisibleWorld {
public:
    // Counts the blocks of 2^level cells a side, of which block (0, 0) has its top left cell at `corner`.
    using Counter = std::function<CountedBlocks(Point corner, int level, Extent blocks)>;

    // An unbounded world needs a counter, to be seen from very far.
    VisibleWorld(const World& packed, Counter counter = {})
        : spec_(&packed.spec()), revision_(packed.revision()), packed_(&packed), counter_(std::move(counter)) {}
    VisibleWorld(const WorldSpec& spec, Revision revision, Counter counter)
        : spec_(&spec), revision_(revision), counter_(std::move(counter)) {}

    // The grid of an unbounded world says only how it is stored, and must not show in a picture.
    const WorldSpec& spec() const { return *spec_; }
    Revision revision() const { return revision_; }
    bool isUnbounded() const { return spec_->topology().isUnbounded(); }

private:
    friend class CellReader;

    const WorldSpec* spec_;
    Revision revision_;
    const World* packed_ = nullptr;
    Counter counter_;
};

}  // namespace ember::sim
