#pragma once

#include "ui/dialogs/folder_listing.h"
#include "ui/ui_state.h"

namespace ember::ui {

// Chooses a file to open, a file to save to, or a folder of patterns, when a command requests one.
class FileDialog {
public:
    void show(UiState& state);

private:
    void begin(const UiState& state, Request purpose);
    void enter(const std::filesystem::path& folder);
    void filter();
    void showPlaces(UiState& state);
    void showFolder(UiState& state);
    void showName(UiState& state);
    void showKinds();
    std::span<const FileKind> kinds() const { return purpose_ == Request::Save ? kindsToSave() : kindsToOpen(); }
    // These end the dialog if they succeed, and otherwise leave their error in it.
    void acceptLater(UiState& state);
    void accept(UiState& state);
    void save(UiState& state, std::filesystem::path path);
    void finish(UiState& state, bool succeeded);

    Request purpose_ = Request::Open;
    std::filesystem::path folder_;
    std::vector<FolderEntry> entries_;
    std::vector<FolderEntry> shown_;  // Those that the kind and the typed words let through.
    std::size_t kind_ = 0;
    std::string name_;
    std::string typed_;  // What the user last typed as the name, as against clicked.
    bool nameWantsKeys_ = false;
    bool isDone_ = false;
    std::string error_;
    std::filesystem::path mayReplace_;  // The file that the user has been warned about.
};

}  // namespace ember::ui
