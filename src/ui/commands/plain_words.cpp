#include "ui/commands/plain_words.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "core/text.h"

namespace ember::ui {

std::string inPlainWords(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    if (!words.empty()) words[0] = static_cast<char>(std::toupper(words[0]));
    return words;
}

std::string asSentence(std::string text) {
    const std::string firstWord = text.substr(0, text.find(' '));
    if (!text.empty() && std::ranges::all_of(firstWord, isLower))
        text[0] = static_cast<char>(std::toupper(text[0]));
    return text;
}

std::string groupTitleOf(const scene::Setting& setting) {
    static const std::map<std::string_view, std::string_view> titles{
        {"edit", "Drawing"},         {"capture", "Recording"}, {"embers", "Sparks"},  {"spacetime", "Space-time"},
        {"material", "Surface"},     {"mapping", "Wrapping"},  {"flat", "Flat view"}, {"stage", "Floor and lamps"},
        {"focus", "Depth of field"}, {"bloom", "Glow"},        {"filter", "Filters"}};
    const auto title = titles.find(setting.group());
    return inPlainWords(title != titles.end() ? title->second : setting.group());
}

std::string labelOf(const scene::Setting& setting) {
    return inPlainWords(setting.name.substr(setting.name.find('.') + 1));
}

std::string labelOfChoice(const scene::Setting& setting, std::string_view choice) {
    if (setting.name == "view.shape" && choice == "classic") return "Exact flat view";
    if (setting.name == "view.shape" && choice == "mesh") return "Your own mesh";
    if (setting.name == "view.shape" && choice == "klein") return "Klein bottle";
    std::string label = inPlainWords(choice);
    // These are the names of file formats.
    if (setting.group() == "capture")
        std::ranges::transform(label, label.begin(), [](char c) { return static_cast<char>(std::toupper(c)); });
    return label;
}

std::string searchTextOf(const scene::Setting& setting) {
    return fmt::format("{} {} {} {}", groupTitleOf(setting), setting.name, setting.help,
                       fmt::join(setting.choices, " "));
}

std::string_view whyUnused(const scene::Setting& setting, const render::LookSettings& look) {
    using render::ViewKind;
    const std::string_view group = setting.group();
    if (setting.name == "view.up") return look.view == ViewKind::Mesh ? "" : "Only your own mesh has this.";
    if (group == "plain") return look.view == ViewKind::Plain ? "" : "Only the shape Plain has this.";
    if (!scene::isOfTheLook(setting) || group == "view" || group == "filter") return "";
    if (group == "flat") return look.isFlat() ? "" : "Only a flat view has this.";
    if (look.view == ViewKind::Classic) return "The exact flat view has no effects. Tab leaves it.";
    if (look.view == ViewKind::Plain) return "The shape Plain has no effects.";
    if (group == "cloth") return look.view == ViewKind::Cloth ? "" : "Only the shape Cloth has this.";
    if (group == "wave") return look.view == ViewKind::Wave ? "" : "Only the shape Wave has this.";
    if (group == "spacetime") return look.view == ViewKind::Spacetime ? "" : "Only the shape Spacetime has this.";
    const bool needsDepth =
        group == "camera" || group == "mapping" || group == "material" || group == "stage" || group == "focus";
    return needsDepth && look.isFlat() ? "A flat view has no surface and no camera." : "";
}

}  // namespace ember::ui
