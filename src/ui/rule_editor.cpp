#include "ui/rule_editor.h"

#include "core/rules/rule_counts.h"

namespace ember::ui {
namespace {

void setRule(Actions& actions, const std::string& text) {
    actions.change([&text](engine::Engine& engine) { return engine.setRule(text); });
}

bool showSwitches(const char* label, const char* verb, std::array<bool, 9>& switches, int most) {
    ImGui::PushID(label);
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", label);
    bool changed = false;
    for (int count = 0; count <= most; ++count) {
        bool& on = switches.at(count);
        ImGui::SameLine(count == 0 ? 4.2F * ImGui::GetFontSize() : 0, count == 0 ? 0 : ImGui::GetFontSize() / 6);
        ImGui::PushStyleColor(ImGuiCol_Button,
                              ImGui::GetStyleColorVec4(on ? ImGuiCol_ButtonHovered : ImGuiCol_FrameBg));
        if (ImGui::Button(std::to_string(count).c_str(), {ImGui::GetFrameHeight(), 0})) {
            on = !on;
            changed = true;
        }
        ImGui::PopStyleColor();
        showTooltip(fmt::format("{} with {} live neighbours", verb, count));
    }
    ImGui::PopID();
    return changed;
}

}  // namespace

void showRuleField(Actions& actions, CommandField& field) {
    const std::string rule = actions.engine().simulation().spec().rule.name;
    if (const auto text = field.show("rule", rule)) setRule(actions, *text);
    showTooltip("Such as B3/S23, 23/36, B2-a/S12, 345/2/4 or a name. Enter applies it. (Ctrl+R)");
    const auto draft = field.draft();
    if (!draft || draft->empty() || *draft == rule) return;
    if (const auto parsed = parseRule(*draft)) {
        showText(fmt::format("Enter makes it {}", parsed->text()));
    } else {
        showError(parsed.error().message);
    }
}

void showRuleEditor(Actions& actions) {
    if (auto counts = RuleCounts::of(actions.engine().simulation().spec().rule)) {
        const bool birth = showSwitches("birth", "A dead cell comes alive", counts->birth, counts->most());
        const bool survival = showSwitches("survival", "A live cell lives on", counts->survival, counts->most());
        if (birth || survival) setRule(actions, counts->text());
    } else {
        showText("This rule depends on where the neighbours are, so it has no switches.");
    }
    if (ImGui::BeginCombo("named rule", "with a new soup", ImGuiComboFlags_HeightLarge)) {
        for (const NamedRule& rule : namedRules()) {
            if (ImGui::Selectable(std::string(rule.name).c_str()))
                actions.change([&rule](engine::Engine& engine) { return engine.showOff(rule); });
            showTooltip(fmt::format("{}\n{}", rule.rule, rule.character));
        }
        ImGui::EndCombo();
    }
    if (ImGui::Button("Surprise me")) actions.surprise();
    showTooltip("A new soup, under a random rule that neither dies nor boils");
}

}  // namespace ember::ui
