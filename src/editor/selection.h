#pragma once

#include <map>

#include "world/simulation.h"

namespace ember::editor {

// The selected box. Once its cells have been moved, turned or stepped they float: the world shows them on top of
// whatever was there, and gets that back when they move on. They land when the world is stepped or edited in
// another way, or when another box is selected.
class Selection {
public:
    struct Floating {
        CellBand cells;
        CellBand beneath;  // What the box held before the cells came.
    };

    explicit Selection(const world::Simulation& simulation) : simulation_(simulation) {}

    // No larger than the grid of a bounded world. Empty if nothing is selected.
    const Box& box() const { return now_.box; }
    bool contains(Point cell) const;
    // On a surface, which shows a torus over and over, a box may start anywhere and cross the seam.
    void set(const Box& box, bool mayCrossSeam);
    // Call after each change of the world. After a resize the box might not lie on the grid, and is dropped.
    void followGrid();

    // Null unless the cells float.
    const Floating* floating() const;
    // Call these before and after the edit that moves the cells, so that undo and redo can bring each state back.
    void noteBeforeMove();
    void noteMoved(Floating floating);
    // Call after undo or redo.
    void recall();

private:
    struct State {
        Box box;
        std::shared_ptr<const Floating> floating;
        world::EditId edit = world::EditId::None;  // The world in which `floating` holds.
        std::int64_t generation = 0;
    };

    const world::Simulation& simulation_;
    State now_;
    Box grid_;
    std::map<world::EditId, State> earlier_;
};

}  // namespace ember::editor
