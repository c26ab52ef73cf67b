#include "world/edits.h"

#include <cmath>
#include <random>

#include "core/limits.h"
#include "core/stamp.h"

namespace ember::world {
namespace {

Status makeRoomForStamp(Simulation& simulation, const Box& region) {
    if (!isWithinReach(region)) return badInput("no cell can lie 2^60 cells or more from the origin");
    TRY(simulation.makeRoom(region));
    const WorldSpec& spec = simulation.spec();
    // On a torus any place will do, as long as the stamp does not overlap itself.
    const Box needed = spec.topology().wraps() ? Box::at(spec.grid.corner(), region.extent()) : region;
    if (spec.topology().isUnbounded() || spec.grid.contains(needed)) return {};
    return badInput("the {}x{} pattern does not fit there on the {}x{} grid", region.width, region.height,
                    spec.grid.width, spec.grid.height);
}

}  // namespace

Status drawLine(Simulation& simulation, Point from, Point to, int diameter, int state) {
    const Point way = to - from;
    const std::int64_t steps = std::max({std::abs(way.x), std::abs(way.y), std::int64_t{1}});
    if (steps > limits::gridSide) return badInput("a line can be at most {} cells long; zoom in", limits::gridSide);
    const CellGrid brush = discOf(diameter);
    const auto brushAt = [&](std::int64_t step) {
        const auto along = [&](std::int64_t length) {
            return std::llround(static_cast<double>(length * step) / static_cast<double>(steps));
        };
        return heldAt(brush, from + Point{along(way.x), along(way.y)});
    };
    if (state != 0) TRY(simulation.makeRoom(brushAt(0).united(brushAt(steps))));
    // In pieces, because the box round a long diagonal holds far more cells than the line does.
    constexpr std::int64_t stepsInPiece = 512;
    for (std::int64_t first = 0; first < steps; first += stepsInPiece) {
        const std::int64_t last = std::min(first + stepsInPiece, steps);
        TRY(simulation.edit(brushAt(first).united(brushAt(last)), [&](CellGrid& band, Point corner) {
            for (std::int64_t step = first; step <= last; ++step)
                overlay(brush, brushAt(step).corner() - corner, band, state);
        }));
    }
    return {};
}

Status placeStamp(Simulation& simulation, const CellGrid& stamp, Point middle) {
    const Box region = heldAt(stamp, middle);
    const Rule& rule = simulation.spec().rule;
    if (const int state = highestStateOf(stamp); state >= rule.states)
        return badInput("the pattern has cells in state {}, which rule {} lacks", state, rule.name);
    TRY(makeRoomForStamp(simulation, region));
    return simulation.edit(region,
                           [&](CellGrid& band, Point corner) { overlay(stamp, region.corner() - corner, band); });
}

Status placeTitle(Simulation& simulation, const CellGrid& title, Point middle) {
    const Box region = heldAt(title, middle);
    TRY(makeRoomForStamp(simulation, region));
    TRY(simulation.clear(region.padded(simulation.spec().rule.range())));
    TRY(placeStamp(simulation, title, middle));
    simulation.setStencil({.cells = title, .corner = region.corner()});
    return {};
}

Result<CellBand> cellsIn(const Simulation& simulation, const Box& region) {
    TRY_ASSIGN(const CellBand band, simulation.cells().read(region, Generation::Current));
    return CellBand{.cells = partOf(band.cells, region.moved(Point{} - band.corner)), .corner = region.corner()};
}

Status replaceCells(Simulation& simulation, const CellBand& cells) {
    const Box region = Box::at(cells.corner, cells.cells.size());
    TRY(simulation.makeRoom(region));
    TRY(simulation.clear(region));
    return simulation.edit(
        region, [&](CellGrid& band, Point corner) { overlay(cells.cells, cells.corner - corner, band); });
}

Result<CellBand> moveCells(Simulation& simulation, const CellBand& leftBehind, const CellBand& moved) {
    const Box to = Box::at(moved.corner, moved.cells.size());
    TRY(makeRoomForStamp(simulation, to));
    TRY(replaceCells(simulation, leftBehind));
    TRY_ASSIGN(CellBand covered, cellsIn(simulation, to));
    TRY(placeStamp(simulation, moved.cells, to.centre()));
    return covered;
}

Status fillRegion(Simulation& simulation, const Box& region, double density, std::uint64_t seed) {
    if (density == 0) return simulation.clear(region);
    TRY(simulation.makeRoom(region));
    std::mt19937_64 random(seed);
    // The standard's distributions differ between libraries, so 53 random bits are made a fraction by hand.
    const auto drawsAlive = [&] { return static_cast<double>(random() >> 11) * 0x1p-53 < density; };
    return simulation.edit(region, [&](CellGrid& band, Point corner) {
        const Box inside = band.clear(region.moved(Point{} - corner));
        for (auto y = static_cast<int>(inside.y); y < inside.bottom(); ++y) {
            for (auto x = static_cast<int>(inside.x); x < inside.right(); ++x) {
                if (drawsAlive()) band.set(x, y, 1);
            }
        }
    });
}

}  // namespace ember::world
