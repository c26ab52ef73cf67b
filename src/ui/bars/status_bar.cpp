#include "ui/bars/status_bar.h"

#include <algorithm>

#include "ui/number_text.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {
namespace {

struct StatusField {
    std::string_view label;
    std::string value;
    float usualWidth;  // With it, the fields to the right stand still while this one's value changes.
    std::string help;
};

std::string zoomText(const UiState& state) {
    const render::FrameInputs inputs = state.editor.viewport().frameInputs();
    const render::LookSettings& look = inputs.look;
    if (look.pastGenerationsShown() > 0) return fmt::format("{} cells wide", look.spacetime.cells);
    if (!look.isFlat())
        return look.mapping.wholeGrid ? "whole grid" : abbreviated(look.mapping.scale) + " cells around";
    const double cellsPerPixel = inputs.flatView().size.y / inputs.size.height;
    return cellsPerPixel > 1 ? abbreviated(cellsPerPixel) + " cells a pixel"
                             : abbreviated(1 / cellsPerPixel) + " pixels a cell";
}

std::vector<StatusField> statusFields(const UiState& state, const Pace& pace) {
    const world::Simulation& simulation = state.simulation();
    const gl::DeviceInfo& device = state.editor.engine().device().info();
    const std::optional<Point>& cell = state.pointedCell;
    const Box& selection = state.editor.selection();
    const bool standsStill = state.settings().time.paused && !state.editor.seek();
    const std::string& rule = simulation.spec().rule.name;
    return {{"Cell", cell ? fmt::format("{}, {}", cell->x, cell->y) : "–", 118,
             "The cell under the pointer: x, and y counted downward, as in Golly."},
            {"Selection", selection.empty() ? "–" : fmt::format("{} × {}", selection.width, selection.height), 136,
             "Its width and height in cells."},
            {"Population", withSeparators(state.editor.populationLog().latest().population), 146,
             "The cells that are not dead."},
            {"Rule", fitted(rule, scaled(150)), 0, rule},
            {"Zoom", zoomText(state), 168, "The wheel changes it."},
            {"Updates", abbreviated(standsStill ? 0 : pace.cellUpdatesPerSecond) + " a second", 172,
             "Cell updates. For HashLife, those that a grid round the cells would have taken."},
            {"Kernel", std::string(simulation.kernelInUse()), 0,
             "What steps the cells. All kernels give the same result."},
            {"GPU", device.software ? "none: " + device.renderer : device.renderer, 0,
             fmt::format("This window runs on {}{}: OpenGL {}, by {}.", device.renderer,
                         device.software ? ", a software renderer" : "", device.version, device.vendor)}};
}

}  // namespace

void showStatusBar(const UiState& state, const Pace& pace, const Rect& place) {
    beginDocked("status", place, {});
    fillRect(Rect::at(place.corner(), {place.width(), scaled(1)}), colour::line);
    const bool isWide = place.width() >= scaled(1200);
    const float gap = scaled(isWide ? 18 : 12);
    float left = place.left + scaled(12);
    for (const StatusField& field : statusFields(state, pace)) {
        const float valueLeft = left + widthOf(field.label) + scaled(6);
        const float room = place.right - scaled(8) - valueLeft;
        if (room < scaled(36)) break;
        const std::string value = fitted(field.value, room);
        const float right =
            std::max(valueLeft + widthOf(value) + gap, isWide ? left + scaled(field.usualWidth) : 0);
        drawText({left, place.centre().y}, field.label, colour::dimText, Font::Text, {0, 0.5F});
        drawText({valueLeft, place.centre().y}, value, colour::text, Font::Text, {0, 0.5F});
        ImGui::SetCursorScreenPos({left, place.top});
        ImGui::Dummy({right - gap - left, place.height()});
        noteControl(fmt::format("status {}", field.label), value);
        showTooltip(field.help);
        left = right;
    }
    ImGui::End();
}

}  // namespace ember::ui
