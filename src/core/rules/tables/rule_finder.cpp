#include "core/rules/tables/rule_finder.h"

#include <fmt/ranges.h>

#include "core/embedded.h"
#include "core/io/byte_stream.h"
#include "core/limits.h"
#include "core/text.h"

namespace ember {
namespace {

using FolderList = std::vector<std::filesystem::path>;

RuleFolders& ruleFolders() {
    static RuleFolders folders;
    return folders;
}

FolderList ownRuleFolders(const RuleContext& context) {
    if (context.isBuiltIn) return {};
    FolderList folders = ruleFolders().chosen;
    if (!context.folder.empty()) folders.push_back(context.folder);
    folders.insert(folders.end(), ruleFolders().usersOwn.begin(), ruleFolders().usersOwn.end());
    return folders;
}

FolderList allRuleFolders(const RuleContext& context) {
    if (context.isBuiltIn) return {};
    FolderList folders = ownRuleFolders(context);
    folders.insert(folders.end(), ruleFolders().gollys.begin(), ruleFolders().gollys.end());
    return folders;
}

Result<SharedRuleFile> readRuleAt(const std::filesystem::path& path, std::string name) {
    TRY_ASSIGN(const std::string text, readWhole(path, limits::bytesWithoutCells));
    return readRuleFile(text, {.file = path.string(), .name = std::move(name)});
}

Result<SharedRuleFile> findExactly(std::string_view name, const FolderList& folders) {
    for (const std::filesystem::path& folder : folders) {
        const std::filesystem::path path = folder / fmt::format("{}.rule", name);
        std::error_code ignored;
        if (std::filesystem::is_regular_file(path, ignored)) return readRuleAt(path, std::string(name));
    }
    return {nullptr};
}

Result<SharedRuleFile> findInAnyCase(const std::string& lowerCaseFile, const FolderList& folders) {
    for (const std::filesystem::path& folder : folders) {
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            std::error_code ignored;
            if (lowerCase(entry->path().filename().string()) == lowerCaseFile && entry->is_regular_file(ignored))
                return readRuleAt(entry->path(), entry->path().stem().string());
        }
    }
    for (const auto& [path, bytes] : embeddedFiles()) {
        if (lowerCase(path) == "assets/rules/" + lowerCaseFile)
            return readRuleFile(bytes, {.file = std::string(path)});
    }
    return {nullptr};
}

}  // namespace

void setRuleFolders(RuleFolders folders) {
    ruleFolders() = std::move(folders);
}

Result<SharedRuleFile> findOwnRuleFile(std::string_view name, const RuleContext& context) {
    if (context.known && context.known->name == name) return context.known;
    if (!isRuleFileName(name)) return {nullptr};
    return findExactly(name, ownRuleFolders(context));
}

Result<SharedRuleFile> findRuleFile(std::string_view name, const RuleContext& context) {
    if (context.known && context.known->name == name) return context.known;
    if (!isRuleFileName(name)) return {nullptr};
    const FolderList folders = allRuleFolders(context);
    TRY_ASSIGN(SharedRuleFile file, findExactly(name, folders));
    if (file) return file;
    return findInAnyCase(lowerCase(name) + ".rule", folders);
}

Error missingRuleFile(std::string_view name, const RuleContext& context) {
    std::vector<std::string> folders;
    for (const std::filesystem::path& folder : allRuleFolders(context))
        folders.push_back(printable(folder.string()));
    if (folders.empty()) folders.emplace_back("any folder");
    return badInput(
        "no built-in rule has this name (see `emberlife list rules`), and {}.rule is not in {}; --rules-dir adds a "
        "folder",
        name, fmt::join(folders, " or "));
}

std::string ruleNameOfFile(const std::filesystem::path& path) {
    const std::string stem = path.stem().string();
    return lowerCase(path.extension().string()) == ".rule" && isRuleFileName(stem) ? stem : "";
}

Result<SharedRuleFile> openRuleFile(const std::filesystem::path& path) {
    return readRuleAt(path, ruleNameOfFile(path));
}

}  // namespace ember
