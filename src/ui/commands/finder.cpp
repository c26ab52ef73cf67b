#include "ui/commands/finder.h"

#include <algorithm>

#include "core/text.h"
#include "ui/commands/actions.h"
#include "ui/commands/command.h"
#include "ui/commands/file_actions.h"
#include "ui/commands/plain_words.h"
#include "ui/number_text.h"

namespace ember::ui {
namespace {

std::string comparable(std::string_view text) {
    std::string plain = lowerCase(text);
    std::ranges::replace_if(
        plain, [](char c) { return c == '-' || c == '_'; }, ' ');
    std::erase(plain, '\'');
    return plain;
}

class Findings {
public:
    explicit Findings(std::string_view text) : query_(text) {}

    // Keeps the finding if the query matches its title, its help or these further words.
    void consider(Finding finding, std::string_view more = {}) {
        const int score = query_.score(finding.title,
                                       fmt::format("{} {} {} {}", finding.kind, finding.aside, finding.help, more));
        if (score > 0) byScore_.emplace(score, std::move(finding));
    }
    // For what the text stands for as a whole.
    void putFirst(Finding finding) { byScore_.emplace(std::numeric_limits<int>::max(), std::move(finding)); }

    std::vector<Finding> best() && {
        std::vector<Finding> all;
        all.reserve(byScore_.size());
        for (auto& [score, finding] : byScore_) all.push_back(std::move(finding));
        return all;
    }

private:
    Query query_;
    std::multimap<int, Finding, std::greater<>> byScore_;  // Equal ones stay in the order in which they came.
};

void addCommands(const UiState& state, Findings& findings) {
    for (const Command& command : commands()) {
        const std::string obstacle = whyNot(state, command);
        findings.consider({"Command", std::string(command.label), keyLabelOf(command),
                           obstacle.empty() ? std::string(command.help) : obstacle, obstacle.empty(),
                           [&command](UiState& s) { runCommand(s, command); }},
                          fmt::format("{} {}", command.name, command.help));
    }
}

void addLooks(Findings& findings) {
    for (const FlameColour& colour : flameColours()) {
        findings.consider({.kind = "Look",
                           .title = fmt::format("{} flames", colour.name),
                           .help = "Sets the colour of the fire.",
                           .run = [&colour](UiState& s) { colour.putIn(s.settings().look); }});
    }
    for (const scene::Preset& preset : scene::presets()) {
        findings.consider({.kind = "Look",
                           .title = inPlainWords(preset.name),
                           .help = preset.description,
                           .run = [&preset](UiState& s) { choosePreset(s, preset); }},
                          "preset");
    }
}

void addSettings(const UiState& state, Findings& findings) {
    for (const scene::Setting& setting : state.settingList.all()) {
        const auto show = [name = setting.name](UiState& s) {
            s.settingsSearch = name;
            s.showTab(Tab::Settings);
        };
        findings.consider({.kind = "Setting",
                           .title = fmt::format("{}: {}", groupTitleOf(setting), lowerCase(labelOf(setting))),
                           .aside = setting.format(setting.get()),
                           .help = std::string(setting.help),
                           .run = show},
                          searchTextOf(setting));
    }
}

void addRules(Findings& findings) {
    for (const NamedRule& rule : namedRules()) {
        findings.consider({.kind = "Rule",
                           .title = inPlainWords(rule.name),
                           .aside = std::string(rule.rule),
                           .help = fmt::format("Starts a new soup. {}", rule.character),
                           .run = [&rule](UiState& s) { startSoupOf(s, rule); }});
    }
}

void addPatterns(const UiState& state, Findings& findings) {
    for (const editor::PatternCatalogue::Entry& entry : state.catalogue.entries()) {
        findings.consider({.kind = "Open",
                           .title = entry.name,
                           .aside = entry.group,
                           .help = "Replaces the world with this pattern. " + entry.description,
                           .run = [entry](UiState& s) { openEntry(s, entry); }});
        if (!entry.path.empty()) continue;
        findings.consider({.kind = "Place",
                           .title = entry.name,
                           .aside = entry.group,
                           .help = "Takes this pattern in hand. " + entry.description,
                           .run = [entry](UiState& s) { pickUpEntry(s, entry); }});
    }
}

void addWhatIsTyped(const UiState& state, const std::string& text, Findings& findings) {
    if (const auto generation = parseGeneration(text, state.simulation().generation())) {
        findings.putFirst({.kind = "Go to",
                           .title = "Generation " + withSeparators(*generation),
                           .help = "Pauses the world there.",
                           .run = [text](UiState& s) { goToGeneration(s, text); }});
    } else if (const Result<RuleSpec> rule = parseRule(text, ruleContextOf(state))) {
        findings.putFirst({.kind = "Rule",
                           .title = rule->text(),
                           .aside = "on these cells",
                           .help = "Changes the rule, and keeps the cells.",
                           .run = [text](UiState& s) { setRule(s, text); }});
    }
}

}  // namespace

Query::Query(std::string_view text) : phrase_(trimmed(comparable(text))) {
    for (const std::string_view word : split(phrase_, ' ')) {
        if (!word.empty()) words_.emplace_back(word);
    }
}

int Query::score(std::string_view title, std::string_view more) const {
    enum Score { Unmatched, InFurtherText, PartlyInTitle, InTitle, StartsTitle, WholeTitle };
    if (empty()) return InFurtherText;
    const std::string name = comparable(title);
    if (name.starts_with(phrase_)) return name == phrase_ ? WholeTitle : StartsTitle;
    const std::string rest = comparable(more);
    std::size_t inTitle = 0;
    for (const std::string& word : words_) {
        if (name.find(word) != std::string::npos) {
            ++inTitle;
        } else if (rest.find(word) == std::string::npos) {
            return Unmatched;
        }
    }
    if (inTitle == words_.size()) return InTitle;
    return inTitle > 0 ? PartlyInTitle : InFurtherText;
}

std::vector<Finding> findAnything(const UiState& state, std::string_view text) {
    Findings findings(text);
    addCommands(state, findings);
    if (!Query(text).empty()) {
        addWhatIsTyped(state, std::string(trimmed(text)), findings);
        addLooks(findings);
        addPatterns(state, findings);
        addRules(findings);
        addSettings(state, findings);
    }
    return std::move(findings).best();
}

}  // namespace ember::ui
