// Finds commands, settings, looks, patterns and rules by a few typed words.
#pragma once

#include "ui/ui_state.h"

namespace ember::ui {

// Some typed words. Letter case, hyphens and underscores do not count.
class Query {
public:
    explicit Query(std::string_view text);

    bool empty() const { return phrase_.empty(); }
    // 0 unless each word is in one of the texts. Otherwise, the more of the title they are, the higher.
    int score(std::string_view title, std::string_view more = {}) const;

private:
    std::string phrase_;
    std::vector<std::string> words_;
};

struct Finding {
    std::string_view kind;  // "Command", "Setting" and so on.
    std::string title;
    std::string aside;  // Its key, folder or notation.
    std::string help;   // What it does, or why it cannot be used.
    bool usable = true;
    UiState::Action run;
};

// The best first. With no words, it gives the commands.
std::vector<Finding> findAnything(const UiState& state, std::string_view text);

}  // namespace ember::ui
