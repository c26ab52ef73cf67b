#pragma once

#include "ui/commands/finder.h"

namespace ember::ui {

// A field at the top of the window, with a list of all that its words match. Enter takes the marked row.
class FinderDialog {
public:
    void show(UiState& state);

private:
    // Returns the row that is clicked, if one is.
    std::optional<std::size_t> showFindings(bool scrollsToMarked);

    std::string text_;
    std::vector<Finding> findings_;
    int catalogueVersion_ = 0;
    std::size_t marked_ = 0;
};

}  // namespace ember::ui
