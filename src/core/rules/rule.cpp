#include "core/rules/rule.h"

#include "core/limits.h"
#include "core/rules/birth_survival.h"
#include "core/text.h"

namespace ember {
namespace {

Result<std::optional<BoundedGrid>> parseGridSuffix(std::string_view suffix) {
    const std::string text = lowerCase(trimmed(suffix));
    if (text.empty()) return {std::nullopt};
    if (text[0] == 'k') return badInput("Klein bottle grids are not supported");
    if (text[0] == 'c') return badInput("cross-surface grids are not supported");
    if (text[0] == 's') return badInput("sphere grids are not supported");
    if (text[0] != 't' && text[0] != 'p')
        return badInput("a grid is written :T30,20 (torus) or :P30,20 (dead edges)");
    if (text.size() == 1) return {std::nullopt};
    if (text.find_first_of("+-") != std::string::npos) return badInput("shifted torus grids are not supported");

    const auto sides = split(std::string_view(text).substr(1), ',');
    const auto width = parseNumber<int>(sides.front());
    const auto height = parseNumber<int>(sides.back());
    if (sides.size() > 2 || !width || !height || std::max(*width, *height) > limits::gridSide) {
        return badInput("a grid has a width and a height of at most {}, as in :T30,20", limits::gridSide);
    }
    if (*width == 0 && *height == 0) return {std::nullopt};
    if (*width == 0 || *height == 0) return badInput("tube grids, endless in one direction, are not supported");
    return {BoundedGrid{{*width, *height}, text[0] == 't' ? Edges::Wrap : Edges::Dead}};
}

Result<RuleSpec> parseRuleAndSuffix(std::string_view text) {
    const auto colon = text.find(':');
    RuleSpec spec;
    TRY_ASSIGN(spec.rule, parseBirthSurvival(trimmed(text.substr(0, colon))));
    if (colon != std::string_view::npos) {
        TRY_ASSIGN(spec.grid, parseGridSuffix(text.substr(colon + 1)));
    }
    return spec;
}

}  // namespace

Rule Rule::life() {
    return *parseBirthSurvival("B3/S23");
}

RuleTable Rule::steppedTable() const {
    if (!table[0] || strobes()) return table;
    RuleTable complement;
    for (unsigned i = 0; i < neighbourhoods; ++i) complement[i] = !table[fullNeighbourhood - i];
    return complement;
}

std::string RuleSpec::text() const {
    if (!grid) return rule.name;
    return fmt::format("{}:{}{},{}", rule.name, grid->edges == Edges::Wrap ? 'T' : 'P', grid->size.width,
                       grid->size.height);
}

Result<RuleSpec> parseRule(std::string_view text) {
    auto spec = parseRuleAndSuffix(text);
    if (!spec) return badInput("rule {}: {}", quote(text), spec.error().message);
    return spec;
}

}  // namespace ember
