#pragma once

#include "core/world_spec.h"
#include "world/provenance.h"

namespace ember::world {

// The cells that shaders/sim/soup.comp gives, for a world that is not on the GPU. Positions are on the plane.
class SoupCells final : public CellSource {
public:
    SoupCells(const Soup& soup, const WorldSpec& spec)
        : soup_(soup), grid_(spec.grid), highestState_(spec.rule.highestSoupState()) {}

    Box bounds() const override { return grid_; }
    int highestState() const override { return highestState_; }
    void paint(CellGrid& canvas, Point corner) const override;

private:
    Soup soup_;
    Box grid_;
    int highestState_;
};

}  // namespace ember::world
