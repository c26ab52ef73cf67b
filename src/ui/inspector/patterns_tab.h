#pragma once

#include "ui/toolkit/thumbnail.h"
#include "ui/ui_state.h"

namespace ember::ui {

// The catalogue of patterns as a list with pictures, which can be searched or narrowed to one folder.
class PatternsTab {
public:
    void show(UiState& state);

private:
    void showFolderChoice(UiState& state) const;
    void filter(const editor::PatternCatalogue& catalogue);
    void showEntry(UiState& state, const editor::PatternCatalogue::Entry& entry);

    std::string search_;
    std::string folder_;  // The one that `found_` is of.
    int filteredVersion_ = -1;
    std::vector<std::string> folders_;
    std::vector<std::size_t> found_;               // Indices of the catalogue, the best first.
    std::map<std::string, Thumbnail> thumbnails_;  // By source.
};

}  // namespace ember::ui
