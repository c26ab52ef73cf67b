#include "render/camera/flat_camera.h"

#include <glm/common.hpp>

#include <algorithm>

namespace ember::render {
namespace {

struct Framing {
    double span;
    bool wholeGrid;
};

Framing automaticFraming(const FlatSettings& settings, const Subject& subject, Extent picture) {
    if (settings.fill > 0 && !subject.pattern.empty())
        return {.span = spanToFit(subject.pattern, picture) / settings.fill, .wholeGrid = false};
    const double whole = spanToFit(subject.grid, picture);
    // A picture that is a whole multiple of the grid is surely meant to show all of it.
    const Box& grid = subject.grid;
    const std::int64_t scale = picture.height / grid.height;
    if (picture.height == grid.height * scale && picture.width % scale == 0 && picture.width / scale == grid.width)
        return {.span = whole, .wholeGrid = true};

    // A pattern gets room to move in: a share of its size, some cells more, and never very little.
    constexpr double roomFactor = 1.3;
    constexpr double roomCells = 30;
    constexpr double leastPatternSpan = 64;
    const double patternSpan =
        std::max(roomFactor * spanToFit(subject.pattern, picture) + roomCells, leastPatternSpan);
    const double span = subject.pattern.empty() ? settings.soupSpan : patternSpan;

    // A view of most of the grid might as well show all of it.
    constexpr double largestShare = 0.6;
    if (span > 0 && span < largestShare * whole) return {.span = span, .wholeGrid = false};
    return {.span = whole, .wholeGrid = true};
}

double widestSpanFor(const Subject& subject) {
    return subject.isUnbounded ? widestSpan : widestSpanOfGrid;
}

}  // namespace

double spanToFit(const Box& box, Extent picture) {
    return std::max(static_cast<double>(box.height),
                    static_cast<double>(box.width) * picture.height / picture.width);
}

CellRegion flatRegion(const FlatSettings& settings, const Subject& subject, Extent picture) {
    const Framing automatic = automaticFraming(settings, subject, picture);
    // The view's width is limited too, which keeps every texture's size sane however thin the picture is.
    const double widestView = subject.isUnbounded ? 2 * widestSpan : 16 * widestSpanOfGrid;
    const double wanted = settings.span > 0 ? settings.span : automatic.span;
    const double span = std::clamp(std::min(wanted, widestSpan), 1.0, widestView * picture.height / picture.width);
    const glm::dvec2 size = glm::dvec2(toVector(picture)) * (span / picture.height);
    const Box& centred = automatic.wholeGrid || subject.pattern.empty() ? subject.grid : subject.pattern;
    // Whole cells go into the anchor, so that the rest keeps its precision however far the view has moved.
    const glm::dvec2 moved = glm::dvec2(settings.x, settings.y) + subject.followOffset;
    const glm::dvec2 whole = glm::trunc(moved);
    const glm::dvec2 halfCell = glm::dvec2(centred.width % 2, centred.height % 2) / 2.0;
    return {.anchor = centred.centre() + Point{std::llround(whole.x), std::llround(whole.y)},
            .offset = halfCell + (moved - whole) - size / 2.0,
            .size = size};
}

CellRegion onWholePixels(const CellRegion& region, Extent picture) {
    constexpr double roundingError = 1e-6;
    const double pixelsPerCell = std::floor(picture.height / region.size.y + roundingError);
    if (pixelsPerCell < 1) return region;
    const glm::dvec2 size = glm::dvec2(toVector(picture)) / pixelsPerCell;
    const glm::dvec2 corner = region.offset + (region.size - size) / 2.0;
    return {.anchor = region.anchor,
            .offset = glm::floor(corner * pixelsPerCell + 0.5 + roundingError) / pixelsPerCell,
            .size = size};
}

void panFlat(FlatSettings& settings, const Subject& subject, Extent picture, glm::dvec2 pixels) {
    const double cellsPerPixel = flatRegion(settings, subject, picture).size.y / picture.height;
    const double farthest = widestSpanFor(subject);
    settings.x = std::clamp(settings.x - pixels.x * cellsPerPixel, -farthest, farthest);
    settings.y = std::clamp(settings.y - pixels.y * cellsPerPixel, -farthest, farthest);
}

void zoomFlat(FlatSettings& settings, const Subject& subject, Extent picture, glm::dvec2 pixel, double factor) {
    const glm::dvec2 fromCentre = pixel - glm::dvec2(toVector(picture)) / 2.0;
    panFlat(settings, subject, picture, -fromCentre);
    settings.span =
        std::clamp(flatRegion(settings, subject, picture).size.y / factor, narrowestSpan, widestSpanFor(subject));
    panFlat(settings, subject, picture, fromCentre);
}

}  // namespace ember::render
