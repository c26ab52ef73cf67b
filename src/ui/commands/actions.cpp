#include "ui/commands/actions.h"

#include <algorithm>
#include <random>

#include "render/colour.h"
#include "ui/commands/command.h"
#include "ui/number_text.h"

namespace ember::ui {
namespace {

render::FireSettings fireColoured(render::FireSettings fire, const FlameColour& colour) {
    fire.hue = 0;
    fire.gradient = &colour != &flameColours().front();
    if (fire.gradient) std::ranges::transform(colour.gradient, fire.colours.begin(), render::colourOf);
    return fire;
}

render::ThemeIndex indexOfTheme(std::string_view name) {
    return static_cast<render::ThemeIndex>(std::ranges::find(render::themes, name, &render::Theme::name) -
                                           render::themes.begin());
}

}  // namespace

void chooseTool(UiState& state, Tool tool) {
    state.tool = tool;
    state.editor.hand.reset();
    if (tool == Tool::Draw || tool == Tool::Erase) state.editor.select({});
}

void choosePreset(UiState& state, const scene::Preset& preset) {
    const world::WorldId before = state.simulation().provenance().world;
    if (!state.report(state.editor.applyPreset(preset))) return;
    if (!preset.animation.empty()) {
        state.tell("This tour has a world of its own.", {remedyBy("Back to mine", "undo")});
    } else if (state.simulation().provenance().world != before) {
        state.tell("This look has started a soup that suits it.", {remedyBy("Back to my cells", "restore world")});
    }
}

void setRule(UiState& state, std::string_view text) {
    state.change(
        [text, context = ruleContextOf(state)](engine::Engine& engine) { return engine.setRule(text, context); });
}

RuleContext ruleContextOf(const UiState& state) {
    return {.known = state.simulation().spec().rule.file(), .isTyped = true};
}

void startSoupOf(UiState& state, const NamedRule& rule) {
    state.change([&rule](engine::Engine& engine) -> Status {
        TRY_ASSIGN(const RuleSpec parsed, parseRule(rule.rule));
        return engine.startSoup(parsed.rule, rule.density);
    });
}

void goToGeneration(UiState& state, std::string_view text) {
    const Result<std::int64_t> target = parseGeneration(text, state.simulation().generation());
    state.report(target ? state.editor.goTo(*target) : target.error());
}

void goToObject(UiState& state, std::int64_t generation, const Box& object) {
    constexpr double cellsAround = 32;
    if (!state.report(state.editor.goTo(generation))) return;
    state.exactView.enter();
    state.settings().look.follow = false;
    const auto side = static_cast<double>(std::max(object.width, object.height));
    state.editor.viewport().showFlat(object.centre(), side + cellsAround);
    state.editor.select(object);
}

void dragView(const UiState& state, glm::dvec2 pixels) {
    render::LookSettings& look = state.settings().look;
    const render::FrameInputs inputs = state.editor.viewport().frameInputs();
    if (look.isFlat()) return render::panFlat(look.flat, inputs.subject, inputs.size, pixels);
    render::orbit(look.camera, pixels / static_cast<double>(inputs.size.height), 1);
}

void zoomView(const UiState& state, glm::dvec2 pixel, double factor) {
    render::LookSettings& look = state.settings().look;
    const render::FrameInputs inputs = state.editor.viewport().frameInputs();
    if (look.isFlat()) return render::zoomFlat(look.flat, inputs.subject, inputs.size, pixel, factor);
    if (!state.editor.viewport().zoomOnSurface(pixel, factor)) render::orbit(look.camera, {}, factor);
}

std::span<const FlameColour> flameColours() {
    static constexpr std::array<FlameColour, 6> all{{{"Orange", {0xa01800, 0xff7818, 0xffe8a0}, "custom"},
                                                     {"Red", {0x580008, 0xf01820, 0xff9070}, "custom"},
                                                     {"Green", {0x0858a0, 0x18d060, 0xd8ff60}, "moss"},
                                                     {"Blue", {0x2010c0, 0x2080ff, 0xa0f0ff}, "ice"},
                                                     {"Violet", {0x300890, 0xa030f0, 0xffb0f0}, "neon"},
                                                     {"White", {0x384050, 0xb0b8c8, 0xffffff}, "moon"}}};
    return all;
}

bool FlameColour::isIn(const render::LookSettings& look) const {
    return fireColoured(look.fire, *this) == look.fire;
}

void FlameColour::putIn(render::LookSettings& look) const {
    const auto matchesLook = [&look](const FlameColour& colour) {
        return colour.isIn(look) && indexOfTheme(colour.theme) == look.cells.theme;
    };
    if (std::ranges::any_of(flameColours(), matchesLook)) look.cells.theme = indexOfTheme(theme);
    look.fire = fireColoured(look.fire, *this);
}

std::int64_t randomSeed() {
    return std::random_device()() % 1'000'000;
}

}  // namespace ember::ui
