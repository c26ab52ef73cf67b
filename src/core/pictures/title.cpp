#include "core/pictures/title.h"

#include <algorithm>
#include <cmath>

#include "core/files/run_list.h"
#include "core/limits.h"
#include "core/pictures/lettering.h"
#include "core/text.h"

namespace ember {
namespace {

// At this size a stroke is seven cells thick, which is enough to be read while it dissolves.
constexpr double usualEm = 40;

TextStyle styleOfTitle(double em) {
    constexpr double tracking = 0.07;  // Keeps neighbouring letters from growing together at once.
    return {.em = em, .tracking = tracking, .isHeavy = true, .isCentred = true};
}

// `isAlive` takes a cell's index, counted in rows from the top.
template <class Predicate>
std::shared_ptr<RunList> cellsWhere(Extent size, Predicate isAlive) {
    auto cells = std::make_shared<RunList>();
    for (std::int64_t i = 0; i < size.area(); ++i) {
        // Only cells that are further apart than any grid is wide would be refused.
        if (isAlive(i)) static_cast<void>(cells->add({i % size.width, i / size.width}, 1, 1));
    }
    cells->finish();
    return cells;
}

// Calls `visit` with each whole number from `from` up to `to`, and with how much of its unit lies between those.
template <class Visitor>
void visitOverlaps(double from, double to, int count, Visitor visit) {
    for (auto unit = static_cast<int>(from); unit < count && unit < to; ++unit)
        visit(unit, std::min(unit + 1.0, to) - std::max<double>(unit, from));
}

Result<Extent> sizeAtWidth(const Box& box, double width) {
    const double height = std::max(width * static_cast<double>(box.height) / static_cast<double>(box.width), 1.0);
    if (std::max(width, height) > limits::titleSide) {
        return badInput(
            "it would be {:.0f}x{:.0f} cells, and may be at most {} a side; give a smaller --cells-wide", width,
            height, limits::titleSide);
    }
    return Extent{std::max(static_cast<int>(std::lround(width)), 1), static_cast<int>(std::lround(height))};
}

// Whether a line that is thinner than a cell runs through this one, which is then covered more than the two cells
// on either side of the line.
bool isOnThinLine(const std::vector<float>& covered, Extent size, std::int64_t index) {
    constexpr float faintestLine = 0.06F;
    const Point cell{index % size.width, index / size.width};
    const auto at = [&](Point other) {
        return Box::at({}, size).contains(Box::at(other, {1, 1})) ? covered[other.y * size.width + other.x] : 0.0F;
    };
    const auto isRidge = [&](Point across) {
        const auto isFlank = [&](float side) { return side < 0.75F * at(cell); };
        // The line may lie on the border between this cell and the next.
        const float next = at(cell + across);
        return isFlank(at(cell - across)) &&
               (isFlank(next) || (next < 0.5F && isFlank(at(cell + across + across))));
    };
    return at(cell) >= faintestLine && (isRidge({1, 0}) || isRidge({0, 1}));
}

// A box filter. A cell is alive if half of it is covered, or if it is needed to keep a thin line whole.
Pattern resampled(const CellSource& source, const Box& box, Extent size) {
    const double scaleX = size.width / static_cast<double>(box.width);
    const double scaleY = size.height / static_cast<double>(box.height);
    std::vector<float> covered(size.area());
    source.visitRuns([&](Point start, int length, int /*state*/) {
        const auto x = static_cast<double>(start.x - box.x);
        const auto y = static_cast<double>(start.y - box.y);
        visitOverlaps(y * scaleY, (y + 1) * scaleY, size.height, [&](std::int64_t row, double height) {
            visitOverlaps(x * scaleX, (x + length) * scaleX, size.width, [&](int column, double width) {
                covered[row * size.width + column] += static_cast<float>(width * height);
            });
        });
    });
    const auto isAlive = [&](std::int64_t i) { return covered[i] >= 0.5F || isOnThinLine(covered, size, i); };
    return {.cells = cellsWhere(size, isAlive), .frame = size};
}

std::string withShortLines(std::string_view words, bool isForPortrait) {
    const std::size_t longestLine = isForPortrait ? 11 : 24;  // Characters.
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    std::string text = asUtf8(trimmed(words));
    std::size_t lastBlank = std::string::npos;
    std::size_t lineStart = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == ' ') lastBlank = at;
        if (text[at] == '\n') lineStart = at + 1;
        const std::string_view line = std::string_view(text).substr(lineStart, at + 1 - lineStart);
        const bool isLong = static_cast<std::size_t>(std::ranges::count_if(line, startsCharacter)) > longestLine;
        if (!isLong || lastBlank == std::string::npos || lastBlank < lineStart) continue;
        text[lastBlank] = '\n';
        lineStart = lastBlank + 1;
    }
    return text;
}

// The words in lines, or the reason why they make no title.
Result<std::string> linesOfTitle(std::string_view words, bool isForPortrait) {
    TRY(checkLettering("the text", words));
    std::string text = withShortLines(words, isForPortrait);
    if (const Extent size = sizeOfLettering(text, styleOfTitle(usualEm));
        std::max(size.width, size.height) > limits::titleSide)
        return badInput("the text would be {}x{} cells, and may be at most {} a side", size.width, size.height,
                        limits::titleSide);
    const Coverage letters = letteringOf(text, {.isHeavy = true});
    const bool isBlank = std::ranges::all_of(letters.shares, [](std::uint8_t share) { return share == 0; });
    if (isBlank) return badInput("the text has no letters");
    return text;
}

}  // namespace

Status checkTitle(std::string_view words) {
    const Result<std::string> lines = linesOfTitle(words, false);
    return lines ? Status() : lines.error();
}

Result<Pattern> patternOfWords(std::string_view words, std::optional<int> cellsWide, bool isForPortrait) {
    constexpr double leastEmDrawn = 3 * usualEm;
    constexpr std::uint8_t half = 128;
    TRY_ASSIGN(const std::string text, linesOfTitle(words, isForPortrait));
    const auto cellsAt = [&text](double em) {
        const Coverage letters = letteringOf(text, styleOfTitle(em));
        return cellsWhere(letters.size, [&letters](std::int64_t i) { return letters.shares[i] >= half; });
    };
    std::shared_ptr<RunList> cells = cellsAt(leastEmDrawn);
    const auto drawnWidth = static_cast<double>(cells->bounds().width);
    TRY_ASSIGN(const Extent size,
               sizeAtWidth(cells->bounds(), cellsWide ? *cellsWide : drawnWidth * usualEm / leastEmDrawn));
    // Enlarged letters would have steps in their curves. Past this size, drawing them takes too much memory.
    constexpr double largestEmDrawn = 1024;
    if (size.width > drawnWidth) cells = cellsAt(std::min(leastEmDrawn * size.width / drawnWidth, largestEmDrawn));
    Pattern pattern = resampled(*cells, cells->bounds(), size);
    pattern.warnIfEmpty("the text");
    return pattern;
}

Result<Pattern> scaledPicture(const Pattern& picture, std::optional<int> cellsWide) {
    constexpr double usualWidth = 160;
    constexpr double usualHeight = 96;
    const Box ink = picture.cells->bounds();
    if (ink.empty()) return picture;
    const Box box = cellsWide ? Box::at({}, picture.frame.value_or(ink.extent())) : ink;
    double scale =
        std::min(usualWidth / static_cast<double>(ink.width), usualHeight / static_cast<double>(ink.height));
    // Each pixel of a small picture becomes the same number of cells.
    if (scale > 1) scale = std::floor(scale);
    TRY_ASSIGN(const Extent size,
               sizeAtWidth(box, cellsWide ? *cellsWide : scale * static_cast<double>(ink.width)));
    Pattern pattern = resampled(*picture.cells, box, size);
    pattern.warning = picture.warning;
    if (pattern.cells->bounds().empty())
        addWarning(pattern.warning, "the picture's lines are too thin to be cells; give a larger --cells-wide");
    return pattern;
}

}  // namespace ember
