#pragma once

#include "core/files/saved_world.h"
#include "hashlife/tree.h"
#include "world/provenance.h"

namespace ember::world {

// A copy of a world in main memory. Simulation takes and restores snapshots.
// A snapshot never changes and needs no GL context, so any thread may read it.
class Snapshot {
public:
    const WorldSpec& spec() const { return spec_; }
    std::int64_t generation() const { return spec_.generation; }
    const Provenance& provenance() const { return provenance_; }
    bool mayHaveReachedEdge() const { return mayHaveReachedEdge_; }
    std::int64_t bytes() const { return bytes_; }

private:
    friend class Simulation;
    friend SavedWorld cellsToSave(const std::shared_ptr<const Snapshot>& snapshot);
    Snapshot() = default;

    WorldSpec spec_;
    Provenance provenance_;
    Box bounds_;  // Round the cells that are not dead.
    // The cells of a world that was in a tree, in a store of their own.
    std::optional<hashlife::Tree> tree_;
    // Or those of one that was on the GPU: the whole words round them.
    CellBand band_;
    std::int64_t bytes_ = sizeof(Snapshot);
    bool mayHaveReachedEdge_ = false;
};

}  // namespace ember::world
