#include "core/pictures/cell_picture.h"

#include "core/limits.h"
#include "core/pictures/picture.h"

namespace ember {
namespace {

// Sets the one channel of a black pixel that shows a cell in a state above 0.
void colourCell(char* pixel, int state, int stateBefore, int states) {
    enum Channel { Red, Green, Blue };
    if (state == 1) {
        pixel[stateBefore == 1 ? Red : Green] = static_cast<char>(255);
        return;
    }
    pixel[Blue] = static_cast<char>(blueOfDyingState(state, states));
}

}  // namespace

int blueOfDyingState(int state, int states) {
    // Dying cells stay below 128, so that they are read back as dead, and bright enough to be seen.
    constexpr int brightest = 127;
    constexpr int dimmest = 16;
    return dimmest + (brightest - dimmest) * (states - state) / (states - 2);
}

Status writeRaw(const SavedWorld& world, const ByteSink& sink) {
    const int states = world.spec.rule.states;
    const SharedRuleFile table = world.spec.rule.file();
    for (const Box& region : bandsOf(world.spec.grid)) {
        TRY_ASSIGN(const CellBand now, world.current(region));
        TRY_ASSIGN(const CellBand before, world.previous(region));
        for (int y = 0; y < region.height; ++y) {
            std::string row(3 * region.width, '\0');
            for (int x = 0; x < region.width; ++x) {
                const int state = now.cells.state(x, y);
                char* pixel = &row[std::size_t{3} * x];
                if (table) {
                    for (int channel = 0; channel < 3; ++channel)
                        pixel[channel] = static_cast<char>(table->colours[state] >> (16 - 8 * channel));
                } else if (state != 0) {
                    colourCell(pixel, state, before.cells.state(x, y), states);
                }
            }
            TRY(sink(row));
        }
    }
    return {};
}

Status checkFitsCellPng(Extent grid) {
    if (grid.area() <= limits::cellPictureCells) return {};
    return badInput("a PNG holds at most {} cells and this grid is {}x{}; save it as .rle or .raw",
                    limits::cellPictureCells, grid.width, grid.height);
}

Status writeCellPng(const SavedWorld& world, const ByteSink& sink) {
    Picture picture{world.spec.grid.extent()};
    TRY(checkFitsCellPng(picture.size));
    picture.bytes.reserve(3 * picture.size.area());
    TRY(writeRaw(world, [&picture](std::string_view row) -> Status {
        picture.bytes.insert(picture.bytes.end(), row.begin(), row.end());
        return {};
    }));
    return writePng(picture, sink);
}

}  // namespace ember
