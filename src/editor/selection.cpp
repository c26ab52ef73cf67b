#include "editor/selection.h"

#include <algorithm>

namespace ember::editor {

bool Selection::contains(Point cell) const {
    const WorldSpec& spec = simulation_.spec();
    Point way = cell - box().corner();
    if (spec.topology().wraps()) way = {floorMod(way.x, spec.grid.width), floorMod(way.y, spec.grid.height)};
    return way.x >= 0 && way.y >= 0 && way.x < box().width && way.y < box().height;
}

void Selection::set(const Box& box, bool mayCrossSeam) {
    const WorldSpec& spec = simulation_.spec();
    const Box room =
        spec.topology().wraps() && mayCrossSeam ? Box::at(box.corner(), spec.grid.extent()) : spec.grid;
    now_ = {.box = spec.topology().isUnbounded() ? box : box.intersected(room)};
}

void Selection::followGrid() {
    const Box& grid = simulation_.provenance().nominalGrid;
    if (std::exchange(grid_, grid) != grid) now_ = {};
}

const Selection::Floating* Selection::floating() const {
    const bool holds = now_.edit == simulation_.provenance().edit && now_.generation == simulation_.generation();
    return holds ? now_.floating.get() : nullptr;
}

void Selection::noteBeforeMove() {
    earlier_[simulation_.provenance().edit] = now_;
}

void Selection::noteMoved(Floating floating) {
    Point& corner = floating.cells.corner;
    corner = simulation_.spec().topology().canonical(corner).value_or(corner);
    floating.beneath.corner = corner;
    const Box box = Box::at(corner, floating.cells.cells.size());
    now_ = {box, std::make_shared<const Floating>(std::move(floating)), simulation_.provenance().edit,
            simulation_.generation()};
    earlier_[now_.edit] = now_;

    // The oldest states lose their cells and their box, so undoing that far drops the selection.
    constexpr std::int64_t mostBytes = std::int64_t{64} << 20;
    std::int64_t bytes = 0;
    std::for_each(earlier_.rbegin(), earlier_.rend(), [&bytes](auto& state) {
        if (const Floating* kept = state.second.floating.get())
            bytes += 2 * bytesOfCells(kept->cells.cells.size(), kept->cells.cells.planes());
        if (bytes > mostBytes) state.second = {};
    });
}

void Selection::recall() {
    const auto known = earlier_.find(simulation_.provenance().edit);
    if (!box().empty() && known != earlier_.end()) now_ = known->second;
}

}  // namespace ember::editor
