#include "ui/panel.h"

#include <imgui.h>

#include <cmath>

#include "core/files/library.h"
#include "engine/presets.h"

namespace ember::ui {
namespace {

// Buttons come in rows of three.
bool button(const char* label, std::string_view tooltip, bool endsRow = false) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const float width =
        (ImGui::GetWindowContentRegionMax().x - style.WindowPadding.x - 2 * style.ItemSpacing.x) / 3;
    const bool pressed = ImGui::Button(label, {width, 0});
    showTooltip(tooltip);
    if (!endsRow) ImGui::SameLine();
    return pressed;
}

void showFigure(const char* label, const std::string& value) {
    ImGui::TextDisabled("%s", label);
    ImGui::SameLine(ImGui::GetFontSize() * 8);
    showText(value);
}

std::string withSeparators(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

}  // namespace

Panel::Panel(engine::Engine& engine, Actions& actions)
    : engine_(engine), actions_(actions), settings_(engine.settings().list()) {}

float Panel::width() {
    return ImGui::GetFontSize() * 20;
}

void Panel::show(const Pace& pace) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({width(), ImGui::GetIO().DisplaySize.y});
    ImGui::Begin("emberlife", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PushItemWidth(ImGui::GetFontSize() * -6.5F);
    showTransport();
    ImGui::Separator();
    showWorld();
    ImGui::Separator();
    showBuiltIns();
    ImGui::Separator();
    showStatus(pace);
    showPatternInfo();
    showSettingGroups();
    render::PassTimes& times = engine_.renderer().times();
    times.enabled = ImGui::CollapsingHeader("time per pass");
    if (times.enabled) {
        for (const auto& [pass, milliseconds] : times.milliseconds())
            showFigure(pass.c_str(), fmt::format("{:.2f} ms", milliseconds));
    }
    ImGui::PopItemWidth();
    ImGui::End();
}

void Panel::showNamed(std::string_view name) {
    shownOnTop_.insert(name);
    showSetting(**settings_.find(name));
}

void Panel::showTransport() {
    if (button(engine_.settings().time.paused ? "Play###play" : "Pause###play", "Space")) actions_.togglePause();
    if (button("Step", "One generation (N)")) actions_.step();
    if (button("Reseed", "A new random soup (R)", true)) actions_.reseed();
    if (button("Save PNG", "The picture as it is now (P)")) actions_.savePicture();
    if (button("Save RAW", "The cells, three bytes each (S)")) actions_.saveRaw();
    if (button("Restart", "The soup of the seed and density below", true)) actions_.report(engine_.reseed());
    showNamed("time.speed");
    showNamed("time.unlimited");
}

void Panel::showWorld() {
    const WorldSpec spec = engine_.simulation().spec();
    if (const auto text = rule_.show("rule", spec.rule.name)) actions_.report(engine_.setRule(*text));
    showTooltip("Such as B3/S23, 23/36, B2-a/S12 or 345/2/4. Enter applies it.");
    if (const auto text = size_.show("size", fmt::format("{}x{}", spec.grid.width, spec.grid.height))) {
        actions_.report(engine_.setSize(*text));
    }
    showTooltip("Cells, as 800x600 or 512. Enter applies it: a soup starts again, and a pattern is kept.");
    if (ImGui::BeginCombo("edges", std::string(nameOf(spec.edges)).c_str())) {
        for (std::size_t i = 0; i < edgeNames.size(); ++i) {
            if (ImGui::Selectable(std::string(edgeNames.at(i)).c_str()))
                actions_.report(engine_.setEdges(static_cast<Edges>(i)));
        }
        ImGui::EndCombo();
    }
    for (const char* name : {"world.seed", "world.density", "world.kernel"}) showNamed(name);
}

void Panel::showPatternInfo() {
    const PatternInfo& info = engine_.simulation().info();
    if (engine_.simulation().mayHaveReachedEdge()) showText(fmt::format("Note: {}.", engine::edgeWarning));
    if (info.name.empty() && info.author.empty() && info.comments.empty()) return;
    if (!ImGui::CollapsingHeader("about this pattern", ImGuiTreeNodeFlags_DefaultOpen)) return;
    if (!info.name.empty()) showFigure("name", info.name);
    if (!info.author.empty()) showFigure("by", info.author);
    const float lines = std::min(2 * static_cast<float>(info.comments.size()) + 0.5F, 6.0F);
    ImGui::BeginChild("comments", {0, lines * ImGui::GetTextLineHeightWithSpacing()});
    for (const std::string& comment : info.comments) showText(comment);
    ImGui::EndChild();
}

void Panel::showBuiltIns() {
    if (ImGui::BeginCombo("named rule", "with a new soup", ImGuiComboFlags_HeightLarge)) {
        for (const NamedRule& rule : namedRules()) {
            if (ImGui::Selectable(std::string(rule.name).c_str())) actions_.report(engine_.showOff(rule));
            showTooltip(fmt::format("{}\n{}", rule.rule, rule.character));
        }
        ImGui::EndCombo();
    }
    if (ImGui::BeginCombo("pattern", "from the library", ImGuiComboFlags_HeightLarge)) {
        for (const auto& [name, pattern] : patternLibrary()) {
            if (ImGui::Selectable(name.c_str())) actions_.report(engine_.open({.pattern = pattern}));
            showTooltip(pattern.info.comments.at(0));
        }
        ImGui::EndCombo();
    }
    if (ImGui::BeginCombo("preset", "choose a look", ImGuiComboFlags_HeightLarge)) {
        for (const engine::Preset& preset : engine::presets()) {
            if (ImGui::Selectable(preset.name.c_str())) actions_.report(engine_.applyPreset(preset));
            showTooltip(preset.description);
        }
        ImGui::EndCombo();
    }
    showNamed("view.shape");
    showNamed("view.quality");
}

void Panel::showStatus(const Pace& pace) {
    showFigure("generation", withSeparators(engine_.simulation().spec().generation));
    showFigure("population", withSeparators(engine_.census().population));
    showFigure("generations/s", withSeparators(std::llround(pace.generationsPerSecond)));
    showFigure("frame time", fmt::format("{:.1f} ms", pace.frameSeconds * 1000));
    if (actions_.message().empty()) return;
    ImGui::PushStyleColor(ImGuiCol_Text,
                          actions_.messageIsError() ? IM_COL32(255, 120, 100, 255) : IM_COL32(150, 220, 150, 255));
    showText(actions_.message());
    ImGui::PopStyleColor();
}

void Panel::showSettingGroups() {
    std::string_view group;
    bool open = false;
    for (const engine::Setting& setting : settings_.all()) {
        if (shownOnTop_.contains(setting.name)) continue;
        if (std::exchange(group, setting.group()) != setting.group())
            open = ImGui::CollapsingHeader(std::string(group).c_str());
        if (open) showSetting(setting);
    }
}

}  // namespace ember::ui
