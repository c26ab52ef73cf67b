// What the user can do that needs a value: a tool, a preset, a rule, a place. Each outcome becomes the window's
// message. Whatever needs no value is a command, in command.h.
#pragma once

#include "core/rules/named_rules.h"
#include "scene/presets.h"
#include "ui/ui_state.h"

namespace ember::ui {

void chooseTool(UiState& state, Tool tool);
void choosePreset(UiState& state, const scene::Preset& preset);
void setRule(UiState& state, std::string_view text);
// For a rule that the user types.
RuleContext ruleContextOf(const UiState& state);
void startSoupOf(UiState& state, const NamedRule& rule);
// The text is as `parseGeneration` takes it.
void goToGeneration(UiState& state, std::string_view text);
// Goes to that generation, and selects the box in the exact flat view.
void goToObject(UiState& state, std::int64_t generation, const Box& object);

// Pans or turns the view as a drag by so many pixels of the picture would.
void dragView(const UiState& state, glm::dvec2 pixels);
// Magnifies the view round this pixel of the picture.
void zoomView(const UiState& state, glm::dvec2 pixel, double factor);

struct FlameColour {
    std::string_view name;
    // The tip, the middle and the core, as 0xRRGGBB. The first of `flameColours` is the fire's own, and has these
    // only to show on its button.
    std::array<std::uint32_t, 3> gradient;
    std::string_view theme;  // The cells' colours that suit it.

    bool isIn(const render::LookSettings& look) const;
    // The cells take the theme too, unless the user has given them one that the flames did not choose.
    void putIn(render::LookSettings& look) const;
};
std::span<const FlameColour> flameColours();

// Short enough to read off the screen and type again.
std::int64_t randomSeed();

}  // namespace ember::ui
