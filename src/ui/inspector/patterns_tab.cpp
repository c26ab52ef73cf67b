#include "ui/inspector/patterns_tab.h"

#include <algorithm>
#include <set>

#include "ui/commands/file_actions.h"
#include "ui/commands/finder.h"
#include "ui/number_text.h"
#include "ui/toolkit/command_widgets.h"

namespace ember::ui {
namespace {

using editor::PatternCatalogue;
using editor::PatternPreview;

constexpr std::string_view everyFolder = "All patterns";

std::string detailsOf(const PatternCatalogue::Entry& entry, const Result<PatternPreview>* preview) {
    constexpr std::size_t mostComments = 8;
    constexpr std::size_t longestComment = 200;
    std::string text = entry.group;
    if (preview == nullptr) return text;
    if (preview->wasInterrupted()) return text + "\nThe file is too large for a preview.";
    if (!*preview) return fmt::format("{}\nIt cannot be opened: {}", text, preview->error().message);
    const PatternPreview& known = **preview;
    text += fmt::format("\n{} cells in {} × {}, rule {}", withSeparators(known.population),
                        withSeparators(known.bounds.width), withSeparators(known.bounds.height), known.rule);
    if (!known.info.author.empty()) text += "\nBy " + known.info.author.substr(0, longestComment);
    for (std::size_t i = 0; i < std::min(known.info.comments.size(), mostComments); ++i)
        text += (i == 0 ? "\n\n" : " ") + known.info.comments[i].substr(0, longestComment);
    return text;
}

}  // namespace

void PatternsTab::show(UiState& state) {
    constexpr std::size_t mostThumbnails = 256;
    state.updateCatalogue();
    const PatternCatalogue& catalogue = state.catalogue;
    if (thumbnails_.size() > mostThumbnails || filteredVersion_ != catalogue.version()) thumbnails_.clear();
    if (filteredVersion_ != catalogue.version()) filter(catalogue);

    if (state.takeRequest(Request::SearchPatterns)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool edited = editText("search patterns", search_, "Search by name or folder");
    showFolderChoice(state);
    const bool isNewList = std::exchange(folder_, state.patternsFolder) != state.patternsFolder || edited;
    if (isNewList) filter(catalogue);

    for (const std::string& folder : catalogue.cutShort())
        showText(fmt::format("{} holds more files than are listed.", folder), colour::warning);
    if (catalogue.isListing()) showText("Listing the folders…", colour::dimText);
    if (found_.empty() && !catalogue.isListing()) showText("No pattern matches.", colour::dimText);
    ImGui::BeginChild("list");
    if (isNewList) ImGui::SetScrollY(0);
    showVisibleRows(found_.size(), [&](std::size_t row) { showEntry(state, catalogue.entries().at(found_[row])); });
    ImGui::EndChild();
}

void PatternsTab::showFolderChoice(UiState& state) const {
    std::vector<std::filesystem::path>& own = state.preferences.patternFolders;
    const auto chosenOwn = std::ranges::find_if(
        own, [this](const std::filesystem::path& path) { return UiState::titleOfFolder(path) == folder_; });
    const bool canForget = chosenOwn != own.end();
    const ButtonLook add{
        .icon = Icon::NewFolder, .text = canForget ? "" : "Add", .size = {0, ImGui::GetFrameHeight()}};
    const ButtonLook forget{.text = "Forget", .size = add.size};
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetNextItemWidth(-(sizeOf(add).x + gap + (canForget ? sizeOf(forget).x + gap : 0) + 1));
    if (const auto chosen = chooseAmong("pattern folder", folders_, folder_.empty() ? everyFolder : folder_))
        state.patternsFolder = *chosen == 0 ? "" : folders_.at(*chosen);
    ImGui::SameLine();
    showCommandButton(state, "add folder", add);
    if (!canForget) return;
    ImGui::SameLine();
    if (showButton("forget folder", forget)) {
        own.erase(chosenOwn);
        state.patternsFolder.clear();
    }
    showTooltip("Takes this folder off the list. Its files stay where they are.");
}

void PatternsTab::filter(const PatternCatalogue& catalogue) {
    filteredVersion_ = catalogue.version();
    folders_ = {std::string(everyFolder)};
    std::set<std::string> known;
    std::multimap<int, std::size_t, std::greater<>> byScore;
    const Query query(search_);
    const auto offer = [&](const std::string& folder) {
        if (known.insert(folder).second) folders_.push_back(folder);
    };
    for (std::size_t i = 0; i < catalogue.entries().size(); ++i) {
        const PatternCatalogue::Entry& entry = catalogue.entries()[i];
        offer(entry.group.substr(0, entry.group.find('/')));
        offer(entry.group);
        if (!folder_.empty() && !(entry.group + "/").starts_with(folder_ + "/")) continue;
        if (const int score = query.score(entry.name, entry.group + " " + entry.description))
            byScore.emplace(score, i);
    }
    // A folder with no patterns in it must be there to be forgotten.
    for (const PatternCatalogue::Folder& folder : catalogue.folders()) offer(folder.title);
    found_.clear();
    for (const auto& [score, index] : byScore) found_.push_back(index);
}

void PatternsTab::showEntry(UiState& state, const PatternCatalogue::Entry& entry) {
    const Result<PatternPreview>* preview = state.catalogue.preview(entry);
    state.awaitsThread |= preview == nullptr;
    const bool isKnown = preview != nullptr && *preview;
    const bool isBroken = preview != nullptr && !*preview && !preview->wasInterrupted();
    const DisabledIf disabled(isBroken);
    const float side = scaled(48);
    const float gap = scaled(8);
    const ButtonLook button{.size = {scaled(50), side / 2 - scaled(1)}};
    const auto open = [&] { state.later([entry](UiState& s) { openEntry(s, entry); }); };

    ImGui::BeginGroup();
    if (showRow("pattern " + entry.name, {ImGui::GetContentRegionAvail().x - button.size.x - gap, side})) open();
    const Rect row = Rect::ofLastItem();
    if (wantsTooltip())
        showTooltip(
            isKnown && !(*preview)->info.name.empty() ? fitted((*preview)->info.name, scaled(600)) : entry.name, "",
            detailsOf(entry, preview));
    const Rect picture = Rect::at(row.corner(), {side, side});
    if (isKnown) {
        thumbnails_.try_emplace(PatternCatalogue::sourceOf(entry), (*preview)->thumbnail)
            .first->second.draw(picture);
    } else {
        fillRect(picture, colour::sunken);
        if (preview != nullptr) drawIcon(picture.centre(), isBroken ? Icon::Error : Icon::File, colour::dimText);
    }
    const float left = picture.right + gap;
    const std::string& second = entry.description.empty() ? entry.group : entry.description;
    drawText({left, row.centre().y - scaled(1)}, fitted(entry.name, row.right - left), colour::text, Font::Text,
             {0, 1});
    drawText({left, row.centre().y + scaled(1)}, fitted(second, row.right - left), colour::dimText);

    ImGui::SetCursorScreenPos({row.right + scaled(4), row.top});
    if (showButton("open " + entry.name, {.text = "Open", .size = button.size})) open();
    showTooltip("Replaces the world with this pattern.");
    ImGui::SetCursorScreenPos({row.right + scaled(4), row.bottom - button.size.y});
    if (showButton("place " + entry.name, {.text = "Place", .size = button.size}))
        state.later([entry](UiState& s) { pickUpEntry(s, entry); });
    showTooltip("Takes this pattern in hand, to be placed in the present world.");
    ImGui::EndGroup();
}

}  // namespace ember::ui
