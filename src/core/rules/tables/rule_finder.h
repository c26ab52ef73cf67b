// Finds the .rule file that a rule's name stands for.
#pragma once

#include <filesystem>

#include "core/rules/tables/rule_file.h"

namespace ember {

// Where this process looks for every rule, as it looks along PATH for a program.
struct RuleFolders {
    std::vector<std::filesystem::path> chosen;  // By --rules-dir.
    std::vector<std::filesystem::path> usersOwn;
    std::vector<std::filesystem::path> gollys;
};
// Call it before any other thread starts. Until then, there are no folders.
void setRuleFolders(RuleFolders folders);

// What else one name may stand for.
struct RuleContext {
    SharedRuleFile known;  // The rule that a scene carries, or that the world has. It comes before any folder.
    std::filesystem::path folder;  // That of the file which names the rule.
    bool isTyped = false;          // Whether the user has typed the name. Only then may it be the path of a file.
    bool isBuiltIn = false;        // Whether a built-in file names the rule. No folder is looked in then.
    bool isTable = false;  // Whether the name is known to be that of a file, even if a built-in rule has it too.
};

// The known rule or a file of the user's with exactly this name, or else null. These come before the built-in
// names.
Result<SharedRuleFile> findOwnRuleFile(std::string_view name, const RuleContext& context);
// Also looks among Golly's rules and the built-in ones, and in any letter case. Null if there is none.
Result<SharedRuleFile> findRuleFile(std::string_view name, const RuleContext& context);
// Says where `findRuleFile` has looked.
Error missingRuleFile(std::string_view name, const RuleContext& context);
// Patterns find a rule by the name of its file, so that is the rule's name too. Empty if it cannot be.
std::string ruleNameOfFile(const std::filesystem::path& path);
Result<SharedRuleFile> openRuleFile(const std::filesystem::path& path);

}  // namespace ember
