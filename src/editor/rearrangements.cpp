#include "editor/rearrangements.h"

#include "core/stamp.h"

namespace ember::editor {

Rearrangement moveBy(Point way) {
    return [way](const CellBand& band) { return CellBand{.cells = band.cells, .corner = band.corner + way}; };
}

Rearrangement transformBy(Symmetry symmetry) {
    return [symmetry](const CellBand& band) {
        CellGrid cells = symmetry(band.cells);
        // These divisions round toward zero, so a second quarter turn takes back the half cell that the first lost.
        const Point shift{(band.cells.size().width - cells.size().width) / 2,
                          (band.cells.size().height - cells.size().height) / 2};
        return CellBand{.cells = std::move(cells), .corner = band.corner + shift};
    };
}

Rearrangement stepUnder(const Rule& rule) {
    return [rule](const CellBand& band) -> Result<CellBand> {
        TRY_ASSIGN(const CellBand next, steppedAlone(band, rule));
        const Box kept = Box::at(band.corner - next.corner, band.cells.size()).united(boundsOf(next.cells));
        return CellBand{.cells = partOf(next.cells, kept), .corner = next.corner + kept.corner()};
    };
}

}  // namespace ember::editor
