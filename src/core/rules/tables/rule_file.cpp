#include "core/rules/tables/rule_file.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/io/text_reader.h"
#include "core/rules/tables/table_reader.h"
#include "core/rules/tables/tree_reader.h"
#include "core/text.h"

namespace ember {
namespace {

struct RuleOutline {
    std::string name;
    std::string text;  // From the line after @RULE on, without the icons.
    bool hasIcons = false;
    // By heading, in lower case. Like Golly, this keeps only the first of the @TABLE and @TREE sections.
    std::map<std::string, RuleSection> sections;
};

Result<RuleOutline> outlineOfRule(std::string_view text, const RuleOrigin& origin) {
    // The text that is kept is UTF-8, and must read the same way as the file.
    const std::string converted = asUtf8(text);
    TextReader reader(origin.file, bytesOf(converted), origin.firstLine);
    RuleOutline outline;
    std::string heading;
    RuleSection* section = nullptr;
    for (reader.skipBlanks(); reader.peek() != TextReader::end; reader.skipBlanks()) {
        const std::int64_t number = reader.place().line;
        const std::string line = reader.line();
        const std::string_view content = trimmed(std::string_view(line).substr(0, line.find('#')));
        if (content.starts_with('@')) {
            const std::vector<std::string_view> words = wordsOfRuleLine(content, "");
            heading = lowerCase(words[0]);
            if (heading == "@colours") heading = "@colors";
            if (heading == "@icons" && !std::exchange(outline.hasIcons, true)) outline.text += "@ICONS\n";
            if (heading == "@rule" && outline.name.empty() && words.size() > 1) outline.name = words[1];
            const bool hasRule = outline.sections.contains("@table") || outline.sections.contains("@tree");
            const bool isWanted = heading == "@colors" || heading == "@names" ||
                                  (!hasRule && (heading == "@table" || heading == "@tree"));
            section = isWanted
                          ? &outline.sections.try_emplace(heading, RuleSection{origin.file, number}).first->second
                          : nullptr;
            if (heading == "@rule") {
                outline.text += outline.sections.empty() ? "" : "@RULE\n";
                continue;
            }
        } else if (section != nullptr && !content.empty()) {
            section->lines.push_back({std::string(content), number});
        }
        if (heading != "@icons") outline.text.append(line).push_back('\n');
        if (outline.text.size() > limits::ruleBytes)
            return badInput("{}:{}: a rule has at most {} MiB, apart from its icons", origin.file, number,
                            limits::ruleBytes >> 20);
    }
    TRY(reader.status());
    return outline;
}

Result<RuleTree> treeOfOutline(const RuleOutline& outline, const RuleOrigin& origin) {
    if (outline.sections.contains("@tree")) return readRuleTree(outline.sections.at("@tree"));
    if (!outline.sections.contains("@table"))
        return badInput("{}:{}: the rule has neither a @TABLE nor a @TREE", origin.file, origin.firstLine);
    const RuleSection& table = outline.sections.at("@table");
    TRY_ASSIGN(TransitionList transitions, readRuleTable(table));
    Result<RuleTree> tree = treeOfTransitions(std::move(transitions));
    if (!tree) return table.errorAt(table.start, tree.error().message);
    return tree;
}

std::uint32_t colourOfChannels(const std::function<double(int channel)>& valueOf) {
    std::uint32_t colour = 0;
    for (int channel = 0; channel < 3; ++channel)
        colour = colour << 8 | static_cast<std::uint32_t>(std::clamp(std::lround(valueOf(channel)), 0L, 255L));
    return colour;
}

// Hues that lie the golden angle apart differ clearly from their neighbours, however many there are.
std::uint32_t usualColourOf(int state) {
    constexpr double goldenAngle = 2.39996;
    constexpr double thirdOfTurn = 2.0944;
    constexpr double orange = 0.5;
    if (state == 0) return 0;
    const double hue = orange + goldenAngle * (state - 1);
    return colourOfChannels([hue](int channel) { return 150 + 115 * std::cos(hue - thirdOfTurn * channel); });
}

// A line is a state and its red, green and blue, or two such colours for a gradient over all states but 0. Golly
// ignores any other line, and any text after the numbers.
void readColours(const RuleSection& section, std::vector<std::uint32_t>& colours) {
    const auto states = static_cast<int>(colours.size());
    for (const RuleLine& line : section.lines) {
        std::vector<double> numbers;
        for (const std::string_view word : wordsOfRuleLine(line.text, ",")) {
            const auto number = parseNumber<int>(word);
            if (!number) break;
            numbers.push_back(*number);
        }
        if (numbers.size() >= 6) {
            for (int state = 1; state < states; ++state) {
                const double along = (state - 1.0) / std::max(states - 2, 1);
                colours[state] = colourOfChannels(
                    [&](int channel) { return std::lerp(numbers[channel], numbers[channel + 3], along); });
            }
        } else if (numbers.size() >= 4 && numbers[0] >= 0 && numbers[0] < states) {
            colours[static_cast<std::size_t>(numbers[0])] =
                colourOfChannels([&](int channel) { return numbers[channel + 1]; });
        }
    }
}

// Golly tells states of one colour apart by their icons, such as an ant from the cell that it stands on. With no
// icons to show, all but the first of them are tinted.
void tintEqualColours(std::vector<std::uint32_t>& colours) {
    std::set<std::uint32_t> seen;
    for (int state = 0; state < std::ssize(colours); ++state) {
        if (seen.insert(colours[state]).second) continue;
        colours[state] = colourOfChannels([&](int channel) {
            const int shift = 16 - 8 * channel;
            return std::lerp(colours[state] >> shift & 0xff, usualColourOf(state) >> shift & 0xff, 0.6);
        });
    }
}

void readStateNames(const RuleSection& section, std::vector<std::string>& names) {
    constexpr std::size_t longestName = 80;
    for (const RuleLine& line : section.lines) {
        const std::string_view text = line.text;
        const std::size_t gap = std::min(text.find_first_of(" \t"), text.size());
        const auto state = parseNumber<std::size_t>(text.substr(0, gap));
        if (state && *state < names.size())
            names[*state] = printable(trimmed(text.substr(gap)).substr(0, longestName));
    }
}

}  // namespace

bool isRuleFileName(std::string_view name) {
    constexpr std::size_t longestName = 200;
    const auto isAllowed = [](char c) {
        return isLower(c) || isUpper(c) || isDigit(c) || std::string_view("-_+.").find(c) != std::string_view::npos;
    };
    return !name.empty() && name.size() <= longestName && name[0] != '.' && std::ranges::all_of(name, isAllowed);
}

Result<SharedRuleFile> readRuleFile(std::string_view text, const RuleOrigin& origin) {
    TRY_ASSIGN(RuleOutline outline, outlineOfRule(text, origin));
    RuleFile file{.name = origin.name.empty() ? outline.name : origin.name};
    if (!isRuleFileName(file.name))
        return badInput("{}:{}: a rule starts with @RULE and its name, of letters, digits, - and _", origin.file,
                        origin.firstLine);
    file.text = fmt::format("@RULE {}\n{}", file.name, outline.text);
    TRY_ASSIGN(file.tree, treeOfOutline(outline, origin));
    file.diagram = RuleDiagram::of(file.tree);
    for (int state = 0; state < file.tree.states; ++state) file.colours.push_back(usualColourOf(state));
    readColours(outline.sections["@colors"], file.colours);
    if (outline.hasIcons) tintEqualColours(file.colours);
    file.stateNames.resize(file.colours.size());
    readStateNames(outline.sections["@names"], file.stateNames);
    return SharedRuleFile(std::make_shared<RuleFile>(std::move(file)));
}

}  // namespace ember
