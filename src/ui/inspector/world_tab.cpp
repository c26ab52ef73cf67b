#include "ui/inspector/world_tab.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "core/rules/rule_counts.h"
#include "core/text.h"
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

std::string whyNoSwitches(const Rule& rule) {
    if (rule.file()) return fmt::format("A rule table of {} states. The Draw tool shows them all.", rule.states);
    if (const LargerThanLife* larger = rule.larger())
        return fmt::format("Larger than Life: each cell counts {} cells, up to {} away.", larger->cells(),
                           larger->range);
    if (rule.name.starts_with('W')) return "A one-dimensional rule: each row is one generation of the row above.";
    return "This rule depends on where the neighbours are, so it has no switches.";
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
        if (!draft_ || draft_->first != *draft) draft_.emplace(*draft, parseRule(*draft, ruleContextOf(state)));
        const Result<RuleSpec>& parsed = draft_->second;
        showText(parsed ? "Enter makes it " + parsed->text() : asSentence(parsed.error().message),
                 parsed ? colour::good : colour::error);
    } else {
        draft_.reset();
    }
    if (auto counts = RuleCounts::of(rule)) {
        const bool birth = showSwitches("Born with", "A dead cell comes alive", counts->birth, counts->most());
        const bool survival =
            showSwitches("Survives with", "A live cell lives on", counts->survival, counts->most());
        if (birth || survival) change(counts->text());
    } else {
        showText(whyNoSwitches(rule), colour::dimText);
    }
    showNamedRules(state);
    showLabel("");
    showCommandButton(state, "surprise");
}

void WorldTab::showEdges(UiState& state) {
    static constexpr auto kinds =
        std::to_array<std::pair<Edges, std::string_view>>({{Edges::Wrap, "Joined, as a torus"},
                                                           {Edges::Dead, "Walls"},
                                                           {Edges::Grow, "None: unbounded"},
                                                           {Edges::Klein, "Klein bottle"},
                                                           {{Edges::Klein, true}, "Klein bottle, sideways"},
                                                           {Edges::Cross, "Cross-surface"},
                                                           {Edges::Sphere, "Sphere"},
                                                           {Edges::Tube, "Endless tube"},
                                                           {{Edges::Tube, true}, "Endless tube, upright"},
                                                           {Edges::Strip, "Endless strip"},
                                                           {{Edges::Strip, true}, "Endless strip, upright"}});
    const auto change = [&state](const Result<Edges>& edges) {
        state.later([edges](UiState& s) {
            if (s.report(edges)) s.change([&edges](engine::Engine& engine) { return engine.setEdges(*edges); });
        });
    };
    const Edges edges = state.simulation().spec().edges;
    std::vector<std::string> words;
    std::string_view shown = kinds[0].second;
    for (const auto& [kind, word] : kinds) {
        words.emplace_back(word);
        if (kind == Edges(edges.kind, edges.isSideways)) shown = word;
    }
    showLabel("Edges");
    if (const auto chosen = chooseAmong("edges", words, shown)) change(kinds.at(*chosen).first);
    showTooltip("What a cell finds at the side of the grid. Changing it keeps the cells.");
    if (edges.kind != Edges::Wrap && edges.kind != Edges::Klein) return;

    showLabel("Shift");
    if (const auto text = shift_.show("shift", std::to_string(edges.shift))) {
        const Result<int> shift = numberBetween("the shift", *text, 1 - limits::gridSide, limits::gridSide - 1);
        change(shift ? parseEdges("the edges", nameOf({edges.kind, edges.isSideways, *shift})) : shift.error());
    }
    showTooltip(edges.isSideways ? "What crosses the right edge comes back so many cells along the left one."
                                 : "What crosses the bottom edge comes back so many cells along the top one.");
}

void WorldTab::showGrid(UiState& state) {
    showEdges(state);
    const WorldSpec& spec = state.simulation().spec();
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
