// Opening and saving. Each shows its progress, and its outcome becomes the window's message.
#pragma once

#include "ui/ui_state.h"

namespace ember::ui {

// These return whether they succeeded. `name` is what the message calls the source.
bool openAndReport(UiState& state, const Result<scene::Scene>& source, std::string_view name);
bool openFile(UiState& state, const std::filesystem::path& path);
// The file must be a picture that carries no scene.
bool openAsTitle(UiState& state, const std::filesystem::path& path);
bool openAsLook(UiState& state, const std::filesystem::path& path);
bool saveFile(UiState& state, const std::filesystem::path& path);
// Under a new name in the capture folder.
void saveRaw(UiState& state);

void openEntry(UiState& state, const editor::PatternCatalogue::Entry& entry);
// Takes the pattern in hand, to be placed in the present world.
void pickUpEntry(UiState& state, const editor::PatternCatalogue::Entry& entry);
void pickUp(UiState& state, const Pattern& pattern);

}  // namespace ember::ui
