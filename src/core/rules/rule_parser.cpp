#include "core/rules/rule_parser.h"

#include <array>

#include "core/rules/birth_survival.h"
#include "core/rules/map_rule.h"
#include "core/rules/named_rules.h"
#include "core/text.h"

namespace ember {
namespace {

bool startsWithNumbered(std::string_view lower, char letter) {
    return lower.size() > 1 && lower[0] == letter && isDigit(lower[1]);
}

// Wolfram's elementary rules, as Golly runs them on the plane: a live cell stays, and a dead one is born if the
// rule's number has the bit for the three cells above it. So each row is one generation of the row above.
Result<Rule> parseWolframRule(std::string_view digits) {
    const int number = parseNumber<int>(digits).value_or(-1);
    if (number < 0 || number > 254 || number % 2 != 0)
        return badInput("a one-dimensional rule is W and an even number from 0 to 254");
    Rule rule{.name = fmt::format("W{}", number)};
    for (unsigned cells = 0; cells < neighbourhoods; ++cells)
        rule.table()[cells] = (cells & centreBit) != 0 || (number >> (cells >> 6) & 1) != 0;
    return rule;
}

// Recognises the notations of unsupported kinds of rule, so that the error can name the kind.
Status refuseOtherFamilies(const std::string& lower) {
    if (lower == "jvn29" || lower == "nobili32" || lower == "hutton32")
        return badInput("von Neumann's 29-state automaton and its kin are not supported");
    if (lower.find('/') == std::string::npos) return {};
    if (lower.ends_with("investigator")) return badInput("Golly's Investigator rules are not supported");
    if (lower.find('l') != std::string::npos) return badInput("triangular neighbourhoods are not supported");
    return {};
}

Result<Rule> parseNotation(std::string_view text) {
    if (consumePrefix(text, "map")) return parseMapRule(text);
    if (looksLikeLargerThanLife(text)) return parseLargerThanLife(text);
    // Blanks beside a slash are dropped. Any other blank stays, and makes the rule invalid.
    std::string joined;
    for (const std::string_view part : split(text, '/')) joined.append(trimmed(part)).append("/");
    joined.pop_back();
    const std::string lower = lowerCase(joined);
    TRY(refuseOtherFamilies(lower));
    return startsWithNumbered(lower, 'w') ? parseWolframRule(lower.substr(1)) : parseBirthSurvival(joined);
}

// B3S23, BS23, g4b2s345, W30 and MAPAAAAAA are meant as notations, and other text that starts with a letter as a
// name.
bool isMeantAsName(std::string_view text) {
    const std::string lower = lowerCase(text);
    if (lower.size() < 2 || !isLower(lower[0]) || !refuseOtherFamilies(lower) || text.starts_with("MAP"))
        return false;
    const bool startsWithSide =
        (lower[0] == 'b' || lower[0] == 's') && (!isLower(lower[1]) || lower.starts_with("bs"));
    return !startsWithSide && !startsWithNumbered(lower, 'g') && !startsWithNumbered(lower, 'w');
}

Result<Rule> parseBuiltInRule(std::string_view written) {
    const MarkedRule marked = withoutMarks(written);
    const NamedRule* named = findNamedRule(marked.plain);
    TRY_ASSIGN(Rule rule, parseNotation(named != nullptr ? named->rule : trimmed(marked.plain)));
    if (marked.states > 0 && (rule.states > 2 || !rule.isLifeLike()))
        return badInput("History and Super need a Life-like rule of two states");
    if (rule.isLifeLike() && rule.states > 2 && rule.table()[0])
        return badInput("a Generations rule cannot have B0");
    return rule;
}

Result<Rule> findRule(std::string_view name, const RuleContext& context) {
    TRY_ASSIGN(SharedRuleFile file, findOwnRuleFile(name, context));
    if (file) return Rule::of(file);
    Result<Rule> builtIn = context.isTable ? missingRuleFile(printable(name), context) : parseBuiltInRule(name);
    if (builtIn) return builtIn;
    if (const NamedRule* named = context.isTable ? nullptr : findNamedRule(name)) name = named->rule;
    TRY_ASSIGN(file, findRuleFile(name, context));
    if (file) return Rule::of(file);
    if (!isMeantAsName(name) || name.find_first_of("/,") != std::string_view::npos) return builtIn;
    if (!isRuleFileName(name)) return badInput("no built-in rule has this name (see `emberlife list rules`)");
    return missingRuleFile(name, context);
}

// A file's name with no folder is looked for like a rule's name, unless it is in the current folder.
Result<Rule> openRuleAt(const std::filesystem::path& path, const RuleContext& context) {
    std::error_code ignored;
    const bool isSought = !path.has_parent_path() && !std::filesystem::exists(path, ignored);
    TRY_ASSIGN(const SharedRuleFile file,
               isSought ? findRuleFile(path.stem().string(), context) : openRuleFile(path));
    if (!file) return missingRuleFile(printable(path.stem().string()), context);
    return Rule::of(file);
}

// Reads what follows a rule's colon, as Golly does under this rule.
Result<std::optional<BoundedGrid>> parseGridSuffixOf(const Rule& rule, std::string_view suffix) {
    if (rule.larger() == nullptr) return parseGridSuffix(suffix);
    const std::string kind = lowerCase(trimmed(suffix));
    return parseGridSuffix(kind == "t" || kind == "p" ? kind + "400" : kind, 2 * rule.range());
}

Result<RuleSpec> parseRuleAndSuffix(std::string_view text, const RuleContext& context) {
    constexpr std::size_t longestRule = 4096;
    if (text.size() > longestRule) return badInput("no rule has more than {} characters", longestRule);
    // A path may have colons of its own.
    const std::size_t extension = context.isTyped ? lowerCase(text).rfind(".rule") : std::string::npos;
    const bool isPath = extension != std::string::npos;
    const std::size_t colon = text.find(':', isPath ? extension : 0);
    const std::string_view name = trimmed(text.substr(0, colon));
    RuleSpec spec;
    TRY_ASSIGN(spec.rule, isPath ? openRuleAt(name, context) : findRule(name, context));
    if (colon != std::string_view::npos) {
        TRY_ASSIGN(spec.grid, parseGridSuffixOf(spec.rule, text.substr(colon + 1)));
    }
    return spec;
}

}  // namespace

std::string RuleSpec::text() const {
    return grid ? rule.name + grid->text() : rule.name;
}

MarkedRule withoutMarks(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, int>, 2> statesBySuffix{{{"history", 7}, {"super", 26}}};
    const std::size_t gridSuffix = std::min(text.find(':'), text.size());
    const std::string_view name = trimmed(text.substr(0, gridSuffix));
    for (const auto& [suffix, states] : statesBySuffix) {
        if (name.size() <= suffix.size() || !lowerCase(name).ends_with(suffix)) continue;
        const std::string_view base = name.substr(0, name.size() - suffix.size());
        return {fmt::format("{}{}", lowerCase(base) == "life" ? "B3/S23" : base, text.substr(gridSuffix)), states};
    }
    return {std::string(text)};
}

Result<RuleSpec> parseRule(std::string_view text, const RuleContext& context) {
    auto spec = parseRuleAndSuffix(text, context);
    if (!spec) return badInput("rule {}: {}", quote(text), spec.error().message);
    return spec;
}

}  // namespace ember
