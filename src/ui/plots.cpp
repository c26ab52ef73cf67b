#include "ui/plots.h"

#include "ui/widgets.h"

namespace ember::ui {
namespace {

void showPlot(const char* label, const engine::Vitals& vitals, std::int64_t sim::Census::*count, ImU32 colour) {
    std::vector<float> values;
    for (const sim::Census& sample : vitals.samples()) values.push_back(static_cast<float>(sample.*count));
    const std::string latest = withSeparators(vitals.latest().*count);
    ImGui::PushStyleColor(ImGuiCol_PlotLines, colour);
    ImGui::PlotLines(label, values.data(), static_cast<int>(values.size()), 0, latest.c_str(), FLT_MAX, FLT_MAX,
                     {0, 3.2F * ImGui::GetFontSize()});
    ImGui::PopStyleColor();
}

}  // namespace

void showPlots(const engine::Vitals& vitals) {
    if (vitals.samples().empty()) return;
    showPlot("population", vitals, &sim::Census::population, IM_COL32(255, 170, 70, 255));
    showPlot("births", vitals, &sim::Census::births, IM_COL32(140, 220, 140, 255));
    showPlot("deaths", vitals, &sim::Census::deaths, IM_COL32(240, 110, 100, 255));
    ImGui::TextDisabled("generations %s to %s", withSeparators(vitals.samples().front().generation).c_str(),
                        withSeparators(vitals.latest().generation).c_str());
}

}  // namespace ember::ui
