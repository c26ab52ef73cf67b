#include "core/stamp.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"

namespace ember {
namespace {

// A grid in which each cell is `stateAt(x, y)`.
template <class Function>
CellGrid gridOf(Extent size, int planes, Function stateAt) {
    CellGrid result(size, planes);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (const int state = stateAt(x, y)) result.set(x, y, state);
        }
    }
    return result;
}

}  // namespace

Result<CellGrid> stampOf(const CellSource& cells) {
    const Box box = cells.bounds();
    if (box.empty()) return badInput("the pattern has no cells");
    if (box.area() > limits::stampCells) {
        return badInput("the pattern spans {}x{}, and one in hand may span at most {} cells", box.width, box.height,
                        limits::stampCells);
    }
    CellGrid stamp(box.extent(), planesFor(cells.highestState() + 1));
    cells.paint(stamp, box.corner());
    return stamp;
}

CellGrid discOf(int diameter) {
    const double centre = (diameter - 1) / 2.0;
    return gridOf({diameter, diameter}, 1,
                  [=](int x, int y) { return std::hypot(x - centre, y - centre) < diameter / 2.0 ? 1 : 0; });
}

CellGrid turnedClockwise(const CellGrid& cells) {
    const Extent size = cells.size();
    return gridOf({size.height, size.width}, cells.planes(),
                  [&](int x, int y) { return cells.state(y, size.height - 1 - x); });
}

CellGrid flippedLeftRight(const CellGrid& cells) {
    return gridOf(cells.size(), cells.planes(),
                  [&](int x, int y) { return cells.state(cells.size().width - 1 - x, y); });
}

CellGrid flippedTopBottom(const CellGrid& cells) {
    return gridOf(cells.size(), cells.planes(),
                  [&](int x, int y) { return cells.state(x, cells.size().height - 1 - y); });
}

int highestStateOf(const CellGrid& cells) {
    int highest = 0;
    for (int y = 0; y < cells.size().height; ++y) {
        for (int x = 0; x < cells.size().width; x = cells.endOfRun(x, y))
            highest = std::max(highest, cells.state(x, y));
    }
    return highest;
}

Box boundsOf(const CellGrid& cells) {
    Box bounds;
    visitRunsOf(cells, {}, [&bounds](Point start, int length, int /*state*/) {
        bounds = bounds.united(Box::at(start, {length, 1}));
    });
    return bounds;
}

CellGrid partOf(const CellGrid& cells, const Box& box) {
    CellGrid part(box.extent(), cells.planes());
    overlay(cells, Point{} - box.corner(), part);
    return part;
}

void overlay(const CellGrid& stamp, Point at, CellGrid& onto, std::optional<int> state) {
    const Box seen = Box::at({}, stamp.size()).intersected(Box::at(Point{} - at, onto.size()));
    for (auto y = static_cast<int>(seen.y); y < seen.bottom(); ++y) {
        for (auto x = static_cast<int>(seen.x); x < seen.right();) {
            const int end = std::min(stamp.endOfRun(x, y), static_cast<int>(seen.right()));
            if (const int own = stamp.state(x, y))
                onto.fill(static_cast<int>(x + at.x), static_cast<int>(y + at.y), end - x, state.value_or(own));
            x = end;
        }
    }
}

}  // namespace ember
