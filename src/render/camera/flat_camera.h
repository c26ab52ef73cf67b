#pragma once

#include "render/cells/cell_region.h"

namespace ember::render {

struct FlatSettings {
    double span{};
    double soupSpan{};
    double fill{};
    double x{};
    double y{};

    bool operator==(const FlatSettings&) const = default;
};

// What a view is centred on until the user moves it.
struct Subject {
    Box grid;
    Box pattern;  // The box round the pattern to frame. Empty for a soup.

    glm::dvec2 followOffset{0};  // How far the view has followed the cells from the centre.

    bool isUnbounded = false;

    Point centre() const { return pattern.empty() ? grid.centre() : pattern.centre(); }
    bool operator==(const Subject&) const = default;
};

// The cells from top to bottom of a picture that just holds the box.
double spanToFit(const Box& box, Extent picture);

// The part of the plane that the flat view shows in a picture of this size.
CellRegion flatRegion(const FlatSettings& settings, const Subject& subject, Extent picture);

// Zooms out and shifts just enough that each cell is a square of whole pixels, unless cells are smaller than one.
CellRegion onWholePixels(const CellRegion& region, Extent picture);

// Moves the view as if the world were dragged by so many pixels.
void panFlat(FlatSettings& settings, const Subject& subject, Extent picture, glm::dvec2 pixels);
// Magnifies by `factor`, keeping the cell under `pixel` in place.
void zoomFlat(FlatSettings& settings, const Subject& subject, Extent picture, glm::dvec2 pixel, double factor);

// The limits of `FlatSettings::span`, which is the number of cells from the picture's top to its bottom.
inline constexpr double narrowestSpan = 2;
inline constexpr double widestSpan = 0x1p61;
// A bounded world is not seen from further away than this.
inline constexpr double widestSpanOfGrid = 0x1p19;

}  // namespace ember::render
