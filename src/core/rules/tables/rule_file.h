#pragma once

#include <memory>

#include "core/rules/tables/rule_diagram.h"

namespace ember {

// One of Golly's .rule files.
struct RuleFile {
    std::string name;
    // The file without its icons. A scene carries this, and reading it gives the same rule again.
    std::string text;
    RuleTree tree;
    RuleDiagram diagram;  // The same rule.
    // By state. Where the file gives none, a state has a colour of its own and an empty name.
    std::vector<std::uint32_t> colours;  // In sRGB, as 0xRRGGBB.
    std::vector<std::string> stateNames;

    bool isHexagonal() const { return tree.cells.size() == 7; }
};

using SharedRuleFile = std::shared_ptr<const RuleFile>;

// Where the text of a rule comes from.
struct RuleOrigin {
    std::string file;  // What messages call it.
    std::int64_t firstLine = 1;
    // If set, the rule has this name whatever its @RULE line says.
    std::string name;
};

// Whether a rule may have this name, which is also that of its file.
bool isRuleFileName(std::string_view name);
Result<SharedRuleFile> readRuleFile(std::string_view text, const RuleOrigin& origin);

}  // namespace ember
