#include "ui/ui_state.h"

#include "os/terminal.h"

namespace ember::ui {

bool UiState::takeRequest(Request which) {
    if (request != which) return false;
    request = Request::None;
    return true;
}

void UiState::showTab(Tab tab) {
    interfaceShown = true;
    preferences.inspectorShown = true;
    preferences.tab = tab;
}

void UiState::updateCatalogue() {
    std::vector<editor::PatternCatalogue::Folder> folders;
    if (golly) folders.push_back({"Golly", *golly / "Patterns"});
    for (const std::filesystem::path& folder : preferences.patternFolders)
        folders.push_back({titleOfFolder(folder), folder});
    catalogue.update(folders);
    awaitsThread |= catalogue.isBusy();
}

std::string UiState::titleOfFolder(const std::filesystem::path& folder) {
    const std::filesystem::path named = folder.has_filename() ? folder : folder.parent_path();
    return named.has_filename() ? named.filename().string() : "root";
}

bool UiState::change(const std::function<Status(engine::Engine&)>& command) {
    // A note speaks of the world as it was.
    if (message.kind == Message::Kind::Note && !message.stays) message = {};
    return report(editor.change(command));
}

bool UiState::report(const Status& status, std::vector<Remedy> remedies) {
    if (status) {
        if (message.kind == Message::Kind::Error) message = {};
        return true;
    }
    if (status.wasInterrupted()) {
        tell("Cancelled.");
        return false;
    }
    // An error that comes in every frame goes to the terminal only once.
    const std::string& text = status.error().message;
    if (text != message.text) os::say("emberlife: " + text);
    message = {.text = text, .remedies = std::move(remedies), .kind = Message::Kind::Error};
    return false;
}

void UiState::reportSaved(const Result<std::filesystem::path>& path, std::string_view warning) {
    if (!path) {
        report(path.error());
        return;
    }
    std::string text = "Saved " + std::filesystem::absolute(*path).lexically_normal().string();
    if (!warning.empty()) text += fmt::format("; {}", warning);
    os::say(text);
    tell(std::move(text));
}

void UiState::tell(std::string text, std::vector<Remedy> remedies) {
    message = {.text = std::move(text), .remedies = std::move(remedies)};
}

}  // namespace ember::ui
