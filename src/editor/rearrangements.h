// What can be done to the selected cells where they lie. Each is for `Editor::rearrangeSelection`.
#pragma once

#include "editor/hand.h"

namespace ember::editor {

// Takes the selection's cells and place, and gives those that are to replace them.
using Rearrangement = std::function<Result<CellBand>(const CellBand&)>;

Rearrangement moveBy(Point way);
// About the selection's middle.
Rearrangement transformBy(Symmetry symmetry);
// One generation, as if nothing else were in the world. The selection grows to hold the cells that are born.
Rearrangement stepUnder(const Rule& rule);

}  // namespace ember::editor
