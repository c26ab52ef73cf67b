#include "ui/dialogs/finder_dialog.h"

#include <algorithm>

#include "ui/commands/plain_words.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {
namespace {

constexpr float findingHeight = 26;
constexpr float mostRowsShown = 12;

}  // namespace

void FinderDialog::show(UiState& state) {
    const bool opens = state.takeRequest(Request::Find);
    if (opens) {
        text_.clear();
        ImGui::OpenPopup("finder");
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float top = scaled(36);
    ImGui::SetNextWindowPos({display.x / 2, top}, ImGuiCond_Always, {0.5F, 0});
    const float rows = std::clamp(static_cast<float>(findings_.size()), 1.0F, mostRowsShown);
    const float height = rows * scaled(findingHeight) + scaled(91);
    ImGui::SetNextWindowSize(
        {std::clamp(display.x - scaled(16), 1.0F, scaled(620)), std::clamp(display.y - 2 * top, 1.0F, height)});
    if (!ImGui::BeginPopup("finder", ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollbar)) return;

    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool edited = editText("finder", text_, "A command, setting, look, pattern, rule or generation");
    state.updateCatalogue();
    if (opens || edited || catalogueVersion_ != state.catalogue.version()) findings_ = findAnything(state, text_);
    catalogueVersion_ = state.catalogue.version();

    if (opens || edited || marked_ >= findings_.size()) marked_ = 0;
    if (isKeyDown("down") && marked_ + 1 < findings_.size()) ++marked_;
    if (isKeyDown("up") && marked_ > 0) --marked_;
    std::optional<std::size_t> chosen = showFindings(opens || edited || isKeyDown("down") || isKeyDown("up"));
    if (isKeyDown("enter") && !findings_.empty()) chosen = marked_;

    ImGui::Separator();
    showText(findings_.empty()
                 ? "Nothing matches."
                 : fitted(asSentence(findings_[marked_].help), 1.9F * ImGui::GetContentRegionAvail().x),
             colour::dimText);
    if (chosen) {
        state.later(findings_[*chosen].run);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

std::optional<std::size_t> FinderDialog::showFindings(bool scrollsToMarked) {
    const float height = scaled(findingHeight);
    std::optional<std::size_t> chosen;
    ImGui::BeginChild("findings", {0, -2 * sizeOf(Font::Text) - scaled(12)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (scrollsToMarked) {
        const float top = static_cast<float>(marked_) * height;
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight()), top));
    }
    showVisibleRows(findings_.size(), [&](std::size_t i) {
        const Finding& finding = findings_[i];
        if (showRow(fmt::format("found {} {}", finding.kind, finding.title),
                    {ImGui::GetContentRegionAvail().x, height}, i == marked_))
            chosen = i;
        const ImVec2 way = ImGui::GetIO().MouseDelta;
        if (ImGui::IsItemHovered() && (way.x != 0 || way.y != 0)) marked_ = i;
        const Rect row = Rect::ofLastItem();
        const DisabledIf disabled(!finding.usable);
        const float left = row.left + scaled(84);
        const std::string aside = fitted(finding.aside, 0.4F * row.width());
        drawText({row.left + scaled(8), row.centre().y}, finding.kind, colour::dimText, Font::Small, {0, 0.5F});
        drawText({left, row.centre().y}, fitted(finding.title, row.right - left - widthOf(aside) - scaled(20)),
                 colour::text, Font::Text, {0, 0.5F});
        drawText({row.right - scaled(8), row.centre().y}, aside, colour::dimText, Font::Text, {1, 0.5F});
    });
    ImGui::PopStyleVar();
    ImGui::EndChild();
    return chosen;
}

}  // namespace ember::ui
