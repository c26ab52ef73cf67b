// What the readers of a .rule file's sections share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/result.h"

namespace ember {

// A line that is not empty, without its comment.
struct RuleLine {
    std::string text;
    std::int64_t number = 0;
};

struct RuleSection {
    std::string file;        // What messages call it.
    std::int64_t start = 0;  // The line of its heading.
    std::vector<RuleLine> lines;

    Error errorAt(std::int64_t line, std::string_view message) const {
        return badInput("{}:{}: {}", file, line, message);
    }
};

// The pieces of text between blanks and any of the `separators`.
std::vector<std::string_view> wordsOfRuleLine(std::string_view line, std::string_view separators);
// The value of a line such as "n_states: 4" or "num_states=4", if it has this lower-case key.
std::optional<std::string_view> valueOfRuleLine(std::string_view line, std::string_view key);

}  // namespace ember
