#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/result.h"

namespace ember {

// Divides and rounds up. The numerator must not be negative.
template <class Integer>
constexpr Integer ceilDiv(Integer numerator, Integer denominator) {
    return (numerator + denominator - 1) / denominator;
}

// The remainder that is never negative.
constexpr std::int64_t floorMod(std::int64_t value, std::int64_t period) {
    return (value % period + period) % period;
}

struct Extent {
    int width = 0;
    int height = 0;

    std::int64_t area() const { return std::int64_t{width} * height; }
    bool operator==(const Extent&) const = default;
};

// A cell's position. As in Golly, y grows downward.
struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Point&) const = default;
};

// Every quadtree has the corner of this cell in its middle, as Golly's macrocell files do.
inline constexpr Point middleOfTrees{0, 1};

// A rectangle of cells. `right` and `bottom` are one past its last column and row.
struct Box {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;

    static Box at(Point corner, Extent size) { return {corner.x, corner.y, size.width, size.height}; }
    // Where Golly puts a bounded grid of this size.
    static Box centred(Extent size) { return at({-(size.width / 2), -(size.height / 2)}, size); }

    // The smallest box that holds both cells.
    static Box spanning(Point one, Point other) { return at(one, {1, 1}).united(at(other, {1, 1})); }

    Point corner() const { return {x, y}; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    Extent extent() const { return {static_cast<int>(width), static_cast<int>(height)}; }
    double area() const { return static_cast<double>(width) * static_cast<double>(height); }
    std::int64_t right() const { return x + width; }
    std::int64_t bottom() const { return y + height; }
    bool empty() const { return width <= 0 || height <= 0; }
    Box moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    Box padded(std::int64_t by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    bool contains(const Box& other) const;
    Box united(const Box& other) const;
    Box intersected(const Box& other) const;
    bool operator==(const Box&) const = default;
};

// Whether limits::isCoordinate holds for all its sides.
bool isWithinReach(const Box& box);

// The eight symmetries of a square. Each bit of `symmetry` is one reflection.
inline Point reflected(Point cell, int symmetry) {
    if ((symmetry & 1) != 0) cell.x = -cell.x;
    if ((symmetry & 2) != 0) cell.y = -cell.y;
    return (symmetry & 4) != 0 ? Point{cell.y, cell.x} : cell;
}

// Reads "640x480", or "512" for a square. `what` names the size in a message.
Result<Extent> parseExtent(std::string_view text, int longestSide, std::string_view what);

}  // namespace ember
