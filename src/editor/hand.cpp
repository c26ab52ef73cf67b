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
    if (rule.strobes())
        return badInput("under rule {} empty space flips in every generation, so no part can be stepped alone",
                        rule.name);
    if (const int state = highestStateOf(band.cells); state >= rule.states)
        return badInput("the pattern has cells in state {}, which rule {} lacks", state, rule.name);
    CellGrid roomy(Box::at({}, band.cells.size()).padded(1).extent(), planesFor(rule.states));
    overlay(band.cells, {1, 1}, roomy);
    return CellBand{.cells = stepOnCpu(roomy, rule, Edges::Dead, 0, 1), .corner = band.corner - Point{1, 1}};
}

}  // namespace ember::editor
