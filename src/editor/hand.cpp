#include "editor/hand.h"

#include "core/reference.h"
#include "core/stamp.h"

namespace ember::editor {

Status Hand::step(const Rule& rule) {
    TRY_ASSIGN(const CellBand next, steppedAlone({.cells = cells, .corner = box().corner()}, rule));
    const Box alive = boundsOf(next.cells);
    if (alive.empty()) return badInput("the pattern in hand would die out");
    cells = partOf(next.cells, alive);
    middle = alive.moved(next.corner).centre();
    isNudged = true;
    ++steps;
    return {};
}

Result<CellBand> steppedAlone(const CellBand& band, const Rule& rule) {
    if (rule.strobes() || rule.fillsEmptySpace())
        return badInput("under rule {} empty space {}, so no part can be stepped alone", rule.name,
                        rule.strobes() ? "flips in every generation" : "comes alive");
    if (const int state = highestStateOf(band.cells); state >= rule.states)
        return badInput("the pattern has cells in state {}, which rule {} lacks", state, rule.name);
    const Extent size = Box::at({}, band.cells.size()).padded(rule.range()).extent();
    // The CPU's plain loop visits every row of every cell's neighbourhood.
    constexpr std::int64_t mostVisits = 300'000'000;
    if (rule.larger() != nullptr && size.area() * (2 * rule.range() + 1) > mostVisits)
        return badInput("at a range of {}, this pattern is too large to be stepped alone", rule.range());
    CellGrid roomy(size, planesFor(rule.states));
    overlay(band.cells, {rule.range(), rule.range()}, roomy);
    return CellBand{.cells = stepOnCpu(roomy, rule, Edges::Dead, 0, 1),
                    .corner = band.corner - Point{rule.range(), rule.range()}};
}

}  // namespace ember::editor
