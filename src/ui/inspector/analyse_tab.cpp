#include "ui/inspector/analyse_tab.h"

#include <algorithm>
#include <cmath>

#include "core/files/library.h"
#include "editor/pattern_preview.h"
#include "ui/commands/actions.h"
#include "ui/inspector/plot.h"
#include "ui/number_text.h"
#include "ui/toolkit/command_widgets.h"

namespace ember::ui {
namespace {

// An apgcode starts with its kind, and then its population or its period: xs4, xp2, xq4.
std::string kindOf(const std::string& apgcode) {
    const std::string number = apgcode.substr(2, apgcode.find('_') - 2);
    if (apgcode.starts_with("xs")) return fmt::format("still life of {} cells", number);
    return fmt::format("{}, period {}", apgcode.starts_with("xq") ? "spaceship" : "oscillator", number);
}

std::optional<Thumbnail> pictureOfObject(const std::string& apgcode) {
    const Result<Pattern> pattern = openSource(apgcode);
    const auto preview = pattern ? editor::previewOf(*pattern) : pattern.error();
    return preview ? std::optional<Thumbnail>(preview->thumbnail) : std::nullopt;
}

void showTimes(UiState& state, const Pace& pace) {
    const bool isOpen = ImGui::CollapsingHeader("Timing");
    noteControl("timing");
    state.timesPasses = isOpen;
    if (!isOpen) return;
    showFigure("Generations",
               withSeparators(std::llround(std::min(pace.generationsPerSecond, 9e18))) + " a second");
    showFigure("Kernel", state.simulation().kernelInUse());
    showFigure("Runs on", state.editor.engine().device().info().renderer);
    showFigure("Undo holds", fmt::format("{} MiB", state.editor.history().bytes() >> 20));
    showFigure("Frame", fmt::format("{:.1f} ms", pace.frameSeconds * 1000));
    for (const auto& [pass, milliseconds] : state.editor.viewport().passMilliseconds()) {
        showText(pass, colour::dimText);
        ImGui::SameLine(scaled(112));
        ImGui::ProgressBar(static_cast<float>(milliseconds / 1000 / std::max(pace.frameSeconds, 1e-4)),
                           {-1, ImGui::GetFontSize()}, fmt::format("{:.2f} ms", milliseconds).c_str());
    }
}

}  // namespace

void AnalyseTab::show(UiState& state, const Pace& pace) {
    showHeading("Census");
    showCensus(state);
    showHeading("Against generations");
    showPlots(state);
    ImGui::Spacing();
    showTimes(state, pace);
}

void AnalyseTab::showCensus(UiState& state) {
    if (state.census && state.census->edit() != state.simulation().provenance().edit) state.census.reset();
    if (!state.census) {
        pictures_.clear();
        return showCommandButton(state, "census",
                                 {.size = {ImGui::GetContentRegionAvail().x, scaled(30)}, .isLit = true});
    }
    const Result<world::ObjectCensus>* result = state.census->result();
    if (result != nullptr && *result) return showObjects(state, **result);
    if (result != nullptr) {
        showText(fmt::format("No census: {}.", result->error().message), colour::warning);
        return noteControl("census result", result->error().message);
    }
    state.awaitsThread = true;
    showText(fmt::format("Running a copy, at generation {}…", withSeparators(state.census->generation())));
    showProgressBar(std::nullopt, ImGui::GetTime());
    if (showButton("cancel census", {.text = "Cancel"})) state.census.reset();
}

void AnalyseTab::showObjects(UiState& state, const world::ObjectCensus& census) {
    std::int64_t total = 0;
    for (const world::ObjectCount& object : census.objects) total += object.count;
    const ButtonLook goThere{.text = "Go there"};
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - sizeOf(goThere).x;
    const std::string summary =
        fmt::format("By generation {} the whole world has settled into {}.", withSeparators(census.lifespan),
                    total == 0 && census.otherCells == 0
                        ? "nothing"
                        : fmt::format("{} object{}", withSeparators(total), total == 1 ? "" : "s"));
    showText(summary, colour::text, right - scaled(6));
    noteControl("census result", summary);
    ImGui::SameLine(right);
    {
        const DisabledIf disabled(census.lifespan == state.simulation().generation());
        if (showButton("go to the ash", goThere))
            state.later([to = census.lifespan](UiState& s) { s.report(s.editor.goTo(to)); });
    }
    if (census.otherCells > 0)
        showText(fmt::format(
                     "{} more cells could not be identified. They may lean on a wall, or go right round the torus.",
                     withSeparators(census.otherCells)),
                 colour::dimText);
    if (census.objects.empty()) return;

    const float rowHeight = scaled(34) + ImGui::GetStyle().ItemSpacing.y;
    const float wholeList = rowHeight * static_cast<float>(census.objects.size());
    ImGui::BeginChild("objects",
                      {0, std::min(wholeList, std::max(ImGui::GetWindowHeight() - scaled(330), 3.5F * rowHeight))});
    showVisibleRows(census.objects.size(),
                    [&](std::size_t i) { showObject(state, census.objects[i], census.lifespan); });
    ImGui::EndChild();
}

void AnalyseTab::showObject(UiState& state, const world::ObjectCount& object, std::int64_t lifespan) {
    const std::string& name = object.name.empty() ? object.apgcode : object.name;
    const std::string count = withSeparators(object.count);
    const float side = scaled(34);
    if (showRow(fmt::format("object {} × {}", count, name), {ImGui::GetContentRegionAvail().x, side})) {
        state.later([lifespan, box = object.example](UiState& s) { goToObject(s, lifespan, box); });
    }
    const Rect row = Rect::ofLastItem();
    showTooltip("Click to go to one of these", "",
                "Its code on Catagolue is " + fitted(object.apgcode, scaled(900)));
    if (!pictures_.contains(object.apgcode)) pictures_.emplace(object.apgcode, pictureOfObject(object.apgcode));
    if (const std::optional<Thumbnail>& picture = pictures_.at(object.apgcode))
        picture->draw(Rect::at(row.corner(), {side, side}));
    const float left = row.left + side + scaled(8);
    const float room = row.right - left - widthOf(count) - scaled(16);
    drawText({left, row.centre().y}, fitted(name, room), colour::text, Font::Text, {0, 1});
    drawText({left, row.centre().y + scaled(1)}, fitted(kindOf(object.apgcode), room, Font::Small), colour::dimText,
             Font::Small);
    drawText({row.right - scaled(8), row.centre().y}, count, colour::accent, Font::Text, {1, 0.5F});
}

void AnalyseTab::showPlots(UiState& state) {
    static constexpr std::array<Series, 1> population{{{"Population", &sim::Census::population, colour::accent}}};
    static constexpr std::array<Series, 2> changes{
        {{"Births", &sim::Census::births, colour::good}, {"Deaths", &sim::Census::deaths, colour::error}}};
    std::span<const sim::Census> samples = state.editor.populationLog().samples();
    if (samples.empty()) return;
    if (showButton("whole run", {.text = "Whole run", .isLit = plotsWholeRun_})) plotsWholeRun_ = true;
    ImGui::SameLine();
    if (showButton("lately", {.text = "Lately", .isLit = !plotsWholeRun_})) plotsWholeRun_ = false;
    if (!plotsWholeRun_) samples = samples.last(std::min(samples.size(), world::PopulationLog::recentSamples));

    const float height =
        std::round(std::clamp((ImGui::GetContentRegionAvail().y - scaled(50)) / 2, scaled(130), scaled(240)));
    for (const std::span<const Series> series :
         {std::span<const Series>(population), std::span<const Series>(changes)}) {
        if (const auto clicked = showPlot(samples, series, height))
            state.later([clicked](UiState& s) { s.report(s.editor.goTo(*clicked)); });
    }
}

}  // namespace ember::ui
