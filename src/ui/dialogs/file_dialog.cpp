#include "ui/dialogs/file_dialog.h"

#include <algorithm>

#include "core/text.h"
#include "ui/commands/file_actions.h"
#include "ui/commands/finder.h"
#include "ui/commands/plain_words.h"
#include "ui/toolkit/command_widgets.h"

namespace ember::ui {

namespace fs = std::filesystem;

namespace {

bool showIconRow(std::string_view name, Icon icon, std::string_view text, bool isSelected) {
    const bool clicked = showRow(name, {ImGui::GetContentRegionAvail().x, scaled(25)}, isSelected);
    const Rect row = Rect::ofLastItem();
    drawIcon({row.left + scaled(14), row.centre().y}, icon,
             icon == Icon::Folder ? colour::warning : colour::dimText);
    drawText({row.left + scaled(30), row.centre().y}, fitted(text, row.width() - scaled(34)), colour::text,
             Font::Text, {0, 0.5F});
    return clicked;
}

// A long path loses its start, which says least.
std::string fittedPath(const fs::path& path, float width) {
    constexpr auto slash = static_cast<char>(fs::path::preferred_separator);
    std::string text = printable(fs::path(path).make_preferred().string());
    for (std::size_t cut = text.find(slash, 1); widthOf(text) > width && cut != std::string::npos;
         cut = text.find(slash, text.find(slash) + 1))
        text = "…" + text.substr(cut);
    return fitted(text, width);
}

std::string_view headingOf(Request purpose) {
    switch (purpose) {
        case Request::OpenLook: return "Take the look of a scene";
        case Request::OpenTitle: return "Burn a logo";
        case Request::AddFolder: return "Add a folder of patterns";
        case Request::Save: return "Save";
        default: return "Open";
    }
}

}  // namespace

void FileDialog::begin(const UiState& state, Request purpose) {
    purpose_ = purpose;
    const bool savesSelection = purpose == Request::Save && !state.editor.selection().empty();
    kind_ = savesSelection ? 1 : 0;
    name_ = purpose == Request::Save
                ? fmt::format("{}{}", savesSelection ? "selection" : "scene", kinds()[kind_].extension)
                : "";
    isDone_ = false;
    mayReplace_.clear();
    // Nobody wants to save among Golly's own files just because they have opened one.
    const bool startsAfresh = folder_.empty() || (purpose == Request::Save && state.golly &&
                                                  folder_.string().starts_with(state.golly->string()));
    enter(startsAfresh ? "." / state.captureFolder : folder_);
    ImGui::OpenPopup("files");
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(folder, ignored);
    const Result<std::vector<FolderEntry>> listed = listFolder(folder_);
    entries_ = listed ? *listed : std::vector<FolderEntry>();
    error_ = listed ? "" : listed.error().message;
    if (purpose_ != Request::Save) name_.clear();
    typed_.clear();
    nameWantsKeys_ = true;
    filter();
}

void FileDialog::filter() {
    const bool narrows = purpose_ != Request::Save && !fs::path(typed_).has_parent_path() && typed_ != "~";
    const Query query(narrows ? typed_ : "");
    shown_.clear();
    std::ranges::copy_if(entries_, std::back_inserter(shown_), [&](const FolderEntry& entry) {
        const bool isOfKind =
            purpose_ == Request::AddFolder ? editor::namesPattern(entry.name) : kinds()[kind_].includes(entry.name);
        return (!entry.isFile || isOfKind) && query.score(entry.name) > 0;
    });
}

void FileDialog::show(UiState& state) {
    for (const Request purpose :
         {Request::Open, Request::OpenLook, Request::OpenTitle, Request::Save, Request::AddFolder}) {
        if (state.takeRequest(purpose)) begin(state, purpose);
    }
    if (!beginDialog("files", {scaled(760), scaled(500)})) return;
    const bool choosesFolder = purpose_ == Request::AddFolder;
    const std::string_view verb = purpose_ == Request::Save ? "Save" : "Open";
    showHeading(headingOf(purpose_));

    const ButtonLook confirm{.text = choosesFolder ? "Add this folder" : verb,
                             .size = {scaled(choosesFolder ? 130 : 90), 0},
                             .isLit = true};
    const ButtonLook cancel{.text = "Cancel", .size = {scaled(90), 0}};
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const std::string complaint = wrapped(asSentence(error_), ImGui::GetContentRegionAvail().x);
    const float errorHeight = error_.empty() ? 0 : ImGui::CalcTextSize(complaint.c_str()).y + gap;
    const float listHeight = std::max(
        ImGui::GetContentRegionAvail().y - errorHeight - ImGui::GetFrameHeight() - sizeOf(cancel).y - 2 * gap,
        scaled(60));
    ImGui::BeginChild("places", {scaled(160), listHeight});
    showPlaces(state);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("folder", {0, listHeight});
    showFolder(state);
    ImGui::EndChild();

    if (!error_.empty()) {
        showText(complaint, colour::error);
        noteControl("dialog error", error_);
    }
    showName(state);
    const float buttonsLeft =
        ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - confirm.size.x - cancel.size.x - gap;
    if (!choosesFolder) {
        showKinds();
        ImGui::SameLine();
    }
    ImGui::SetCursorPosX(buttonsLeft);
    if (showButton("cancel dialog", cancel)) isDone_ = true;
    ImGui::SameLine();
    if (showButton("confirm dialog", confirm)) acceptLater(state);
    if (isDone_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void FileDialog::showPlaces(UiState& state) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    int id = 0;
    const auto showPlace = [&](Icon icon, const std::string& title, const fs::path& path) {
        ImGui::PushID(++id);
        std::error_code ignored;
        // Looking at a drive that is asleep or disconnected would stall the window.
        const bool isShown = path.has_relative_path() ? fs::equivalent(path, folder_, ignored) : path == folder_;
        if (showIconRow("place " + title, icon, title, isShown)) enter(path);
        ImGui::PopID();
    };
    showPlace(Icon::Folder, "Working folder", "." / state.captureFolder);
    if (const auto home = os::homeFolder()) showPlace(Icon::Home, "Home", *home);
    for (const fs::path& drive : os::drives()) showPlace(Icon::Folder, drive.string(), drive);
    if (state.golly && purpose_ != Request::Save)
        showPlace(Icon::Shapes, "Golly's patterns", *state.golly / "Patterns");
    for (const fs::path& folder : state.preferences.patternFolders)
        showPlace(Icon::Folder, UiState::titleOfFolder(folder), folder);
    if (purpose_ == Request::Open) {
        for (const char* name : {"last world", "last drawing", "earlier drawing"}) {
            const Command& command = commandNamed(name);
            if (!whyNot(state, command).empty()) continue;
            ImGui::PushID(++id);
            if (showIconRow(name, Icon::History, command.label, false)) {
                state.later([this, &command](UiState& s) {
                    runCommand(s, command);
                    finish(s, s.message.kind != Message::Kind::Error);
                });
            }
            showCommandTooltip(state, command);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
}

void FileDialog::showFolder(UiState& state) {
    std::optional<fs::path> next;
    {
        const DisabledIf disabled(folder_ == folder_.parent_path());
        if (showButton("folder above", {.icon = Icon::Up})) next = folder_.parent_path();
        showTooltip("The folder above");
    }
    const Rect up = Rect::ofLastItem();
    const float room = ImGui::GetContentRegionAvail().x - up.width() - scaled(8);
    drawText({up.right + scaled(8), up.centre().y}, fittedPath(folder_, room), colour::text, Font::Text, {0, 0.5F});

    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::background);
    ImGui::BeginChild(folder_.string().c_str());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    showVisibleRows(shown_.size(), [&](std::size_t i) {
        const FolderEntry& entry = shown_[i];
        const DisabledIf disabled(entry.isFile && purpose_ == Request::AddFolder);
        showIconRow("file " + entry.name, entry.isFile ? Icon::File : Icon::Folder, entry.name,
                    entry.isFile && entry.name == name_);
        if (!ImGui::IsItemClicked()) return;
        // The second click of a double click on a folder must not act on whatever has taken its place.
        const bool isSecond = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (!entry.isFile && !isSecond) next = folder_ / entry.name;
        if (entry.isFile && isSecond && entry.name == name_) acceptLater(state);
        // The field is given its text later, because while it has the keyboard it keeps its own.
        if (entry.isFile && !isSecond) state.later([this, name = entry.name](UiState& /*s*/) { name_ = name; });
    });
    ImGui::PopStyleVar();
    if (shown_.empty())
        drawText(Rect::at(ImGui::GetWindowPos(), ImGui::GetWindowSize()).centre(), "No such files here",
                 colour::dimText, Font::Text, {0.5F, 0.5F});
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (next) state.later([this, folder = *next](UiState& /*s*/) { enter(folder); });
}

void FileDialog::showName(UiState& state) {
    if (nameWantsKeys_ && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        nameWantsKeys_ = false;
    }
    ImGui::SetNextItemWidth(-1);
    const std::string before = name_;
    editText("file name", name_, purpose_ == Request::Save ? "A name" : "Type to filter, or give a path");
    if (name_ != before) {
        typed_ = name_;
        filter();
    }
    if (isKeyDown("enter") && !isDone_) acceptLater(state);
}

void FileDialog::showKinds() {
    std::vector<std::string> titles;
    for (const FileKind& kind : kinds()) titles.emplace_back(kind.title);
    ImGui::SetNextItemWidth(scaled(240));
    const auto chosen = chooseAmong("kind of file", titles, titles.at(kind_));
    if (!chosen) return;
    kind_ = *chosen;
    if (purpose_ == Request::Save && !name_.empty())
        name_ = fs::path(name_).replace_extension(kinds()[kind_].extension).string();
    filter();
}

void FileDialog::acceptLater(UiState& state) {
    state.later([this](UiState& s) { accept(s); });
}

void FileDialog::accept(UiState& state) {
    nameWantsKeys_ = true;
    fs::path path = pathOfTyped(name_, folder_);
    std::error_code ignored;
    // A filter that leaves one entry stands for it.
    if (purpose_ != Request::Save && !fs::exists(path, ignored) && shown_.size() == 1 &&
        shown_.size() < entries_.size() && Query(typed_).score(shown_.front().name) > 0)
        path = folder_ / shown_.front().name;
    if (purpose_ == Request::AddFolder && name_.empty()) {
        std::vector<fs::path>& folders = state.preferences.patternFolders;
        if (std::ranges::count(folders, folder_) == 0) folders.push_back(folder_);
        state.patternsFolder = UiState::titleOfFolder(folder_);
        isDone_ = true;
    } else if (fs::is_directory(path, ignored)) {
        name_.clear();
        enter(path);
    } else if (purpose_ == Request::AddFolder) {
        error_ = fmt::format("{} is no folder", quote(name_));
    } else if (purpose_ == Request::Open) {
        finish(state, openFile(state, path));
    } else if (purpose_ == Request::OpenLook) {
        finish(state, openAsLook(state, path));
    } else if (purpose_ == Request::OpenTitle) {
        finish(state, openAsTitle(state, path));
    } else {
        save(state, path);
    }
}

void FileDialog::save(UiState& state, fs::path path) {
    if (!path.has_extension()) {
        path += kinds()[kind_].extension;
        name_ += kinds()[kind_].extension;
    }
    std::error_code ignored;
    if (fs::exists(path, ignored) && mayReplace_ != path) {
        mayReplace_ = path;
        error_ = fmt::format("{} exists. Save again to replace it.", quote(path.filename().string()));
        return;
    }
    finish(state, saveFile(state, path));
}

void FileDialog::finish(UiState& state, bool succeeded) {
    isDone_ = succeeded;
    // Behind the dialog, the message would be dimmed.
    if (!succeeded) error_ = std::exchange(state.message, {}).text;
}

}  // namespace ember::ui
