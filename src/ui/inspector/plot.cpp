#include "ui/inspector/plot.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "ui/toolkit/axis.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {
namespace {

// The axis of counts starts and ends at a tick.
Axis axisOfCounts(std::span<const sim::Census> samples, std::span<const Series> series, const Rect& frame) {
    constexpr double mostSteps = 3;
    std::int64_t low = std::numeric_limits<std::int64_t>::max();
    std::int64_t high = 0;
    for (const Series& one : series) {
        for (const sim::Census& sample : samples) {
            low = std::min(low, sample.*one.count);
            high = std::max(high, sample.*one.count);
        }
    }
    const std::int64_t step = roundNumberFrom(static_cast<double>(high - low) / mostSteps);
    low -= low % step;
    high += std::min(step - high % step, std::numeric_limits<std::int64_t>::max() - high);
    return {std::min(low, high - 1), high, frame.bottom, frame.top};
}

// Where a column of pixels has several samples, the line goes through their least and their greatest.
void drawCurve(std::span<const sim::Census> samples, const Series& series, const Axis& across, const Axis& up) {
    std::vector<ImVec2> points;
    for (std::size_t i = 0; i < samples.size();) {
        const float x = across.placeOf(samples[i].generation);
        std::int64_t low = samples[i].*series.count;
        std::int64_t high = low;
        for (; i < samples.size() && across.placeOf(samples[i].generation) < x + 1; ++i) {
            low = std::min(low, samples[i].*series.count);
            high = std::max(high, samples[i].*series.count);
        }
        const bool isFalling = !points.empty() && points.back().y < up.placeOf(high);
        points.emplace_back(x, up.placeOf(isFalling ? high : low));
        if (high != low) points.emplace_back(x, up.placeOf(isFalling ? low : high));
    }
    for (std::size_t i = 1; i < points.size(); ++i)
        ImGui::GetWindowDrawList()->AddLine(points[i - 1], points[i], series.ink, scaled(1));
}

const sim::Census& sampleNearest(std::span<const sim::Census> samples, std::int64_t generation) {
    return *std::ranges::min_element(
        samples, {}, [generation](const sim::Census& sample) { return std::abs(sample.generation - generation); });
}

void drawReadout(const sim::Census& sample, std::span<const Series> series, const Rect& line) {
    float left = line.left;
    std::string whole;
    for (const Series& one : series) {
        const std::string text = fmt::format("{} {}", one.name, withSeparators(sample.*one.count));
        drawText({left, line.top}, text, one.ink);
        left += widthOf(text) + scaled(10);
        whole += text + " ";
    }
    const std::string when = "at " + withSeparators(sample.generation);
    if (left + widthOf(when) <= line.right)
        drawText({line.right, line.top}, when, colour::dimText, Font::Text, {1, 0});
    noteControl(fmt::format("plot of {}", series.front().name), whole + when);
}

}  // namespace

std::optional<std::int64_t> showPlot(std::span<const sim::Census> samples, std::span<const Series> series,
                                     float height) {
    const bool clicked = ImGui::InvisibleButton(series.front().name.data(),
                                                {std::max(ImGui::GetContentRegionAvail().x, 1.0F), height});
    const Rect place = Rect::ofLastItem();
    Rect frame{place.left, place.top + sizeOf(Font::Text) + scaled(10), place.right - scaled(2),
               place.bottom - sizeOf(Font::Small) - scaled(4)};
    const Axis up = axisOfCounts(samples, series, frame);
    const std::vector<Tick> counts = ticksBetween(up.first, up.last, 5);
    frame.left += std::max(widthOf(counts.empty() ? "" : counts.back().label, Font::Small), scaled(30)) + scaled(5);
    const std::int64_t first = std::min(samples.front().generation, limits::generation - 1);
    const Axis across{first, std::max(samples.back().generation, first + 1), frame.left, frame.right};

    for (const Tick& tick : counts) {
        const float y = std::floor(up.placeOf(tick.value));
        fillRect({frame.left, y, frame.right, y + 1}, colour::field);
        drawText({frame.left - scaled(5), y}, tick.label, colour::dimText, Font::Small, {1, 0.5F});
    }
    for (const Tick& tick : across.ticks()) {
        const float x = std::floor(across.placeOf(tick.value));
        fillRect({x, frame.top, x + 1, frame.bottom + scaled(3)}, colour::field);
        across.drawLabel(tick, frame.bottom + scaled(4));
    }
    for (const Series& one : series) drawCurve(samples, one, across, up);

    const bool isHovered = ImGui::IsItemHovered();
    const sim::Census& read =
        isHovered ? sampleNearest(samples, across.valueAt(ImGui::GetMousePos().x)) : samples.back();
    const float x = across.placeOf(read.generation);
    if (isHovered) fillRect({std::floor(x), frame.top, std::floor(x) + 1, frame.bottom}, colour::dimText);
    for (const Series& one : series)
        ImGui::GetWindowDrawList()->AddCircleFilled({x, up.placeOf(read.*one.count)}, scaled(2), one.ink);
    drawReadout(read, series, place);
    return clicked ? std::optional(read.generation) : std::nullopt;
}

}  // namespace ember::ui
