#include "ui/inspector/world_tab.h"

#include <algorithm>
#include <cmath>

#include "core/rules/rule_counts.h"
#include "ui/commands/actions.h"
#include "ui/commands/plain_words.h"
#include "ui/toolkit/command_widgets.h"
#include "ui/toolkit/setting_widgets.h"

namespace ember::ui {
namespace {

bool showSwitches(std::string_view label, std::string_view meaning, std::array<bool, 9>& switches, int most) {
    showLabel(label);
    const float gap = scaled(2);
    const float width =
        std::max(std::floor((ImGui::GetContentRegionAvail().x + gap) / switches.size() - gap), 1.0F);
    bool changed = false;
    for (int count = 0; count <= most; ++count) {
        bool& on = switches.at(count);
        if (count > 0) ImGui::SameLine(0, gap);
        const std::string digit = std::to_string(count);
        if (showButton(fmt::format("{} {}", label, count),
                       {.text = digit, .size = {width, ImGui::GetFrameHeight()}, .isLit = on})) {
            on = !on;
            changed = true;
        }
        showTooltip(fmt::format("{} with {} live neighbours.", meaning, count));
    }
    return changed;
}

void showNamedRules(UiState& state) {
    showLabel("Famous rules");
    if (!ImGui::BeginCombo("##named rules", "Try one on a new soup", ImGuiComboFlags_HeightLarge))
        return noteControl("named rules");
    for (const NamedRule& rule : namedRules()) {
        if (ImGui::Selectable(inPlainWords(rule.name).c_str()))
            state.later([&rule](UiState& s) { startSoupOf(s, rule); });
        noteControl(fmt::format("choice {}", rule.name));
        showTooltip(rule.rule, "", rule.character);
    }
    ImGui::EndCombo();
}

void showSoup(UiState& state) {
    showSetting(state, state.setting("world.density"), "Density");
    showSetting(state, state.setting("world.seed"), "Seed");
    showSetting(state, state.setting("time.when_settled"), "Once settled");
    showCommandButton(state, "reseed", {.icon = Icon::Dice, .text = "New soup"});
    ImGui::SameLine();
    showCommandButton(state, "same seed");
}

void showAbout(const PatternInfo& info) {
    if (info.name.empty() && info.author.empty() && info.comments.empty()) return;
    showHeading("About this pattern");
    if (!info.name.empty()) showText(info.name);
    if (!info.author.empty()) showText("By " + info.author);
    constexpr std::size_t mostLines = 200;  // They are wrapped anew in every frame.
    std::string comments;
    for (std::size_t i = 0; i < std::min(info.comments.size(), mostLines); ++i) comments += info.comments[i] + '\n';
    showText(comments, colour::dimText);
    noteControl("comments");
}

}  // namespace

void WorldTab::show(UiState& state) {
    showHeading("Rule");
    showRule(state);
    showHeading("Grid");
    showGrid(state);
    showHeading("Random soup");
    showSoup(state);
    showAbout(state.simulation().info());
}

void WorldTab::showRule(UiState& state) {
    const Rule& rule = state.simulation().spec().rule;
    const auto change = [&state](const std::string& text) {
        state.later([text](UiState& s) { setRule(s, text); });
    };
    showLabel("Rule");
    if (state.takeRequest(Request::Rule)) ImGui::SetKeyboardFocusHere();
    if (const auto text = rule_.show("rule", rule.name)) change(*text);
    showCommandTooltip(state, commandNamed("rule"));
    if (const auto draft = rule_.draft(); draft && !draft->empty() && *draft != rule.name) {
        const Result<RuleSpec> parsed = parseRule(*draft);
        showText(parsed ? "Enter makes it " + parsed->text() : asSentence(parsed.error().message),
                 parsed ? colour::good : colour::error);
    }
    if (auto counts = RuleCounts::of(rule)) {
        const bool birth = showSwitches("Born with", "A dead cell comes alive", counts->birth, counts->most());
        const bool survival =
            showSwitches("Survives with", "A live cell lives on", counts->survival, counts->most());
        if (birth || survival) change(counts->text());
    } else {
        showText("This rule depends on where the neighbours are, so it has no switches.", colour::dimText);
    }
    showNamedRules(state);
    showLabel("");
    showCommandButton(state, "surprise");
}

void WorldTab::showGrid(UiState& state) {
    // In the order of `Edges`.
    static const std::array<std::string, 3> edgeWords{"Joined, as a torus", "Walls", "None: unbounded"};
    const WorldSpec& spec = state.simulation().spec();
    showLabel("Edges");
    if (const auto edges = chooseAmong("edges", edgeWords, edgeWords.at(static_cast<std::size_t>(spec.edges)))) {
        state.later([edges = static_cast<Edges>(*edges)](UiState& s) {
            s.change([edges](engine::Engine& engine) { return engine.setEdges(edges); });
        });
    }
    showTooltip("What a cell finds at the side of the grid. Changing it keeps the cells.");

    const bool isUnbounded = spec.topology().isUnbounded();
    const DisabledIf disabled(isUnbounded);
    showLabel("Size");
    if (const auto text =
            size_.show("size", isUnbounded ? "Endless" : fmt::format("{}x{}", spec.grid.width, spec.grid.height)))
        state.later(
            [text](UiState& s) { s.change([&text](engine::Engine& engine) { return engine.setSize(*text); }); });
    showTooltip(isUnbounded ? "Only a world with edges has a size."
                            : "In cells, as 800x600 or 512. Enter applies it, and keeps the cells.");
}

}  // namespace ember::ui
