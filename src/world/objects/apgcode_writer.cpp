#include "world/objects/apgcode_writer.h"

#include <algorithm>
#include <map>

namespace ember::world {
namespace {

constexpr std::size_t longestCode = 1280;  // As on Catagolue.

// The extended Wechsler format, which core/files/apgcode.cpp describes. Empty if it would be too long.
std::string wechslerCodeOf(const std::vector<Point>& cells, int symmetry) {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
    constexpr std::int64_t rowsInStrip = 5;
    constexpr std::int64_t longestGap = 4 + digits.size() - 1;

    Box bounds;
    for (const Point cell : cells) bounds = bounds.united(Box::at(reflected(cell, symmetry), {1, 1}));
    std::map<std::pair<std::int64_t, std::int64_t>, unsigned> columns;  // By strip, and then from left to right.
    for (const Point cell : cells) {
        const Point at = reflected(cell, symmetry) - bounds.corner();
        columns[{at.y / rowsInStrip, at.x}] |= 1U << at.y % rowsInStrip;
    }
    std::string code;
    Point next;  // A column and a strip.
    for (const auto& [place, bits] : columns) {
        const auto [strip, x] = place;
        for (; next.y < strip && code.size() <= longestCode; next = {0, next.y + 1}) code += 'z';
        while (next.x < x && code.size() <= longestCode) {
            const std::int64_t gap = std::min(x - next.x, longestGap);
            if (gap >= 4) code += 'y';
            code += gap >= 4 ? digits[gap - 4] : "0wx"[gap - 1];
            next.x += gap;
        }
        code += digits[bits];
        ++next.x;
        if (code.size() > longestCode) return "";
    }
    return code;
}

}  // namespace

std::string apgcodeOf(std::span<const std::vector<Point>> phases, bool moves, const Rule& rule) {
    const std::size_t period = phases.size();
    const bool isStill = period == 1 && !moves;
    const std::string kind =
        isStill ? fmt::format("s{}", phases.front().size()) : fmt::format("{}{}", moves ? 'q' : 'p', period);
    std::string best;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        if (!rule.hasSymmetry(symmetry)) continue;
        for (const std::vector<Point>& phase : phases) {
            const std::string code = wechslerCodeOf(phase, symmetry);
            if (code.empty()) continue;
            if (best.empty() || std::pair(code.size(), code) < std::pair(best.size(), best)) best = code;
        }
    }
    return best.empty() ? "ov_" + kind : fmt::format("x{}_{}", kind, best);
}

}  // namespace ember::world
