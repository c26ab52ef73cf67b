#include "bench/chart.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/text.h"

namespace ember::bench {
namespace {

// The edges of the plot, in the pixels of a picture 760 by 450.
constexpr double left = 90;
constexpr double right = 650;
constexpr double top = 60;
constexpr double bottom = 390;

std::string label(double x, double y, std::string_view anchor, std::string_view text,
                  std::string_view colour = "#333") {
    std::string escaped;
    for (const char c : printable(text)) {
        const bool isMarkup = c == '<' || c == '>' || c == '&';
        escaped += isMarkup ? fmt::format("&#{};", int{c}) : std::string(1, c);
    }
    return fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}' fill='{}'>{}</text>\n", x, y, anchor, colour,
                       escaped);
}

std::string gridLine(double x1, double y1, double x2, double y2) {
    return fmt::format("<line x1='{:.1f}' y1='{:.1f}' x2='{:.1f}' y2='{:.1f}' stroke='#ddd'/>\n", x1, y1, x2, y2);
}

}  // namespace

std::string chartOf(const std::vector<Measurement>& results, std::string_view renderer) {
    std::set<int> sizes;
    std::set<int> decades;
    for (const Measurement& result : results) {
        sizes.insert(result.size);
        const auto decade = static_cast<int>(std::floor(std::log10(result.generationsPerSecond)));
        decades.insert({decade, decade + 1});
    }
    std::string svg =
        "<svg xmlns='http://www.w3.org/2000/svg' width='760' height='450' font-family='sans-serif' "
        "font-size='13'>\n"
        "<rect width='760' height='450' fill='white'/>\n";
    if (results.empty()) return svg + "</svg>\n";

    const auto xOf = [&sizes](int size) {
        const double span = std::log(double(*sizes.rbegin()) / *sizes.begin());
        return std::lerp(left, right, span > 0 ? std::log(double(size) / *sizes.begin()) / span : 0.5);
    };
    const auto yOf = [&decades](double exponent) {
        return std::lerp(bottom, top, (exponent - *decades.begin()) / (*decades.rbegin() - *decades.begin()));
    };

    svg += label(left, 24, "start", fmt::format("Generations per second: {:.40} on a dense soup", results[0].rule));
    svg += label(left, 42, "start", renderer, "#777") + label((left + right) / 2, 436, "middle", "cells a side");
    for (const int size : sizes)
        svg += gridLine(xOf(size), top, xOf(size), bottom) +
               label(xOf(size), bottom + 20, "middle", std::to_string(size));
    for (int decade = *decades.begin(); decade <= *decades.rbegin(); ++decade) {
        svg += gridLine(left, yOf(decade), right, yOf(decade)) +
               label(left - 8, yOf(decade) + 4, "end", fmt::format("{:.8g}", std::pow(10, decade)));
    }

    constexpr std::array colours{"#555555", "#2266bb", "#dd5500", "#228844"};
    for (std::size_t kernel = 0; kernel < colours.size(); ++kernel) {
        std::map<int, double> heights;
        for (const Measurement& result : results) {
            if (static_cast<std::size_t>(result.kernel) == kernel)
                heights[result.size] = yOf(std::log10(result.generationsPerSecond));
        }
        if (heights.empty()) continue;
        std::string points;
        for (const auto& [size, y] : heights) {
            points += fmt::format("{:.1f},{:.1f} ", xOf(size), y);
            svg += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3.5' fill='{}'/>\n", xOf(size), y,
                               colours.at(kernel));
        }
        svg += fmt::format("<polyline points='{}' fill='none' stroke='{}' stroke-width='2'/>\n", points,
                           colours.at(kernel));
        svg += label(xOf(heights.rbegin()->first) + 10, heights.rbegin()->second + 4, "start",
                     nameOf(static_cast<sim::KernelKind>(kernel)), colours.at(kernel));
    }
    return svg + "</svg>\n";
}

}  // namespace ember::bench
