#include "ui/file_dialog.h"

#include <algorithm>

#include "core/text.h"
#include "engine/saving.h"
#include "ui/widgets.h"

namespace ember::ui {

namespace fs = std::filesystem;

void FileDialog::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(folder, error);
    entries_ = {{false, ".."}};
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.')) entries_.push_back({!entry->is_directory(ignored), name});
    }
    std::sort(entries_.begin() + 1, entries_.end(), [](const Entry& a, const Entry& b) {
        return std::pair(a.isFile, lowerCase(a.name)) < std::pair(b.isFile, lowerCase(b.name));
    });
}

void FileDialog::setName(const std::string& name) {
    name_[name.copy(name_.data(), name_.size() - 1)] = '\0';
}

void FileDialog::show(Actions& actions) {
    if (actions.request == Request::Open || actions.request == Request::Save) {
        saving_ = std::exchange(actions.request, Request::None) == Request::Save;
        enter(folder_.empty() ? "." / actions.captureFolder : folder_);
        setName(!saving_ ? "" : actions.bench.selection().empty() ? "scene.toml" : "selection.rle");
        nameWantsKeys_ = true;
        mayReplace_.clear();
        ImGui::OpenPopup("###files");
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(36 * ImGui::GetFontSize(), display.x), 0});
    if (!ImGui::BeginPopupModal(saving_ ? "Save###files" : "Open###files", nullptr, ImGuiWindowFlags_NoResize))
        return;
    if (showContents(actions) || actions.serves(Request::Close)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

bool FileDialog::showFolder(Actions& actions) {
    ImGui::BeginChild("folder", {0, std::min(16 * ImGui::GetFontSize(), ImGui::GetIO().DisplaySize.y / 3)}, true);
    std::optional<Entry> chosen;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            // The name is no label, because ImGui would read ## in it.
            const Entry& entry = entries_[i];
            ImGui::PushID(i);
            if (ImGui::Selectable("", entry.name == name_.data(),
                                  ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups))
                chosen = entry;
            ImGui::PopID();
            ImGui::SameLine();
            ImGui::TextUnformatted((asUtf8(entry.name) + (entry.isFile ? "" : "/")).c_str());
        }
    }
    ImGui::EndChild();
    if (chosen && !chosen->isFile && !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        enter(folder_ / chosen->name);
    if (!chosen || !chosen->isFile) return false;
    setName(chosen->name);
    return ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && accept(actions);
}

bool FileDialog::showContents(Actions& actions) {
    showText(folder_.string());
    bool done = showFolder(actions);
    if (std::exchange(nameWantsKeys_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered = ImGui::InputText("##name", name_.data(), name_.size(),
                                          ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    const bool replaces = saving_ && mayReplace_ == folder_ / name_.data();
    if (replaces) showError("That file exists. Save again to replace it.");
    ImGui::TextDisabled(
        "%s", !saving_ ? "A pattern, picture, mesh or scene."
              : actions.bench.selection().empty()
                  ? ".toml keeps the whole scene. .rle, .rle.gz, .cells, .raw and .png keep the cells."
                  : ".rle, .rle.gz, .cells, .raw and .png keep the selection. .toml keeps the whole scene.");
    if (button(saving_ ? "Save" : "Open", "Enter", true) || entered) done |= accept(actions);
    done |= button("Cancel", "Esc");
    const auto offer = [&](engine::Kept which, const char* label, std::string_view tooltip) {
        const auto path = saving_ ? std::nullopt : engine::keptScene(which);
        if (path && button(label, tooltip)) done |= actions.open(*path);
    };
    offer(engine::Kept::World, "Last world", "As it was when the window last closed");
    offer(engine::Kept::Drawing, "Last drawing", "As it was right after the last edit of an earlier run");
    return done;
}

bool FileDialog::accept(Actions& actions) {
    nameWantsKeys_ = true;
    fs::path path = folder_ / name_.data();
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        enter(path);
        setName("");
        return false;
    }
    if (!saving_) return actions.open(path);
    if (!path.has_extension()) path += actions.bench.selection().empty() ? ".toml" : ".rle";
    setName(path.lexically_proximate(folder_).string());
    if (fs::exists(path, ignored) && std::exchange(mayReplace_, path) != path) return false;
    return actions.save(path);
}

}  // namespace ember::ui
