#pragma once

#include "core/files/pattern.h"
#include "core/world_spec.h"
#include "sim/packed_grid.h"

namespace ember::sim {

// Identifies one state of one world's cells. A cache of anything derived from the cells stores this, to tell when
// it is out of date.
enum class Revision : std::uint64_t { None };
Revision newRevision();

// The cells on the GPU: this generation and the one before, as a ping-pong pair. Whatever writes them issues the
// memory barriers, so readers need none.
class World {
public:
    // All cells are dead.
    static Result<World> create(gl::Device& device, const WorldSpec& spec);

    // A new world as `spec` describes, with those of this one's cells that lie inside it.
    // If its rule has fewer states, `Rule::highestStateKeptBy` says which are kept.
    Result<World> copiedInto(gl::Device& device, const WorldSpec& spec, Point movedBy = {}) const;

    const WorldSpec& spec() const { return spec_; }
    const PackedGrid& current() const { return current_; }
    // Until the first step after a change of cells, this is the current generation.
    const PackedGrid& previous() const { return stepped_ || amended_ ? other_ : current_; }
    // Whether stepping `previous` gives the current cells.
    bool hasPrevious() const { return stepped_; }
    // The box round what was put into this world, as a hint of how much work stepping it will be.
    const Box& seeded() const { return seeded_; }
    // Differs after every step or edit, and between worlds.
    Revision revision() const { return revision_; }

    void fillWithSoup(gl::Device& device, std::uint64_t seed, double density);
    // Adds cells, moved by `offset`. They must land inside the grid.
    // It ends early, with cells missing, once `mayGoOn` says no.
    void paint(const CellSource& cells, Point offset, const std::function<bool()>& mayGoOn = {});

    // Replaces a word-aligned region, whose corner counts from the grid's.
    void write(const CellGrid& cells, Point corner);

    // Call after writing to a world that had just taken one step. `previous` is then still the one before that
    // step.
    void noteAmended() { amended_ = true; }
    // Widens `seeded`. `write` does not do so by itself.
    void noteSeeded(const Box& box) { seeded_ = seeded_.united(box); }

    // For kernels: write `scratch`, then call `flip` with the number of generations that it is ahead.
    const PackedGrid& scratch() const { return other_; }
    void flip(std::int64_t generations);
    // Like `flip`, for cells in `scratch` that have not come from the current ones.
    void restartAt(std::int64_t generation);

private:
    World(WorldSpec spec, PackedGrid current, PackedGrid other);
    void noteEdit();

    WorldSpec spec_;
    PackedGrid current_;
    PackedGrid other_;
    bool stepped_ = false;
    bool amended_ = false;
    Box seeded_;
    Revision revision_;
};

}  // namespace ember::sim
