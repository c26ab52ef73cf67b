#include "ui/inspector/look_tab.h"

#include <algorithm>
#include <cmath>

#include "core/embedded.h"
#include "render/colour.h"
#include "ui/commands/actions.h"
#include "ui/commands/plain_words.h"
#include "ui/toolkit/command_widgets.h"
#include "ui/toolkit/setting_widgets.h"

namespace ember::ui {
namespace {

// Whether the look is this preset's, wherever the user has moved the view.
bool isLookOf(render::LookSettings preset, const render::LookSettings& look) {
    preset.quality = look.quality;
    preset.follow = look.follow;
    preset.meshUp = look.meshUp;
    preset.camera = look.camera;
    preset.flat = look.flat;
    // The pattern may have chosen this one.
    if (!look.isFlat()) preset.mapping.scale = look.mapping.scale;
    return preset == look;
}

void showFlameColours(UiState& state) {
    render::LookSettings& look = state.settings().look;
    const std::string_view obstacle = whyUnused(state.setting("fire.gradient"), look);
    const DisabledIf disabled(!obstacle.empty());
    showLabel("Flame colour");
    const float gap = scaled(3);
    const auto count = static_cast<float>(flameColours().size());
    const float width =
        std::max(std::floor((ImGui::GetContentRegionAvail().x - (count - 1) * gap - 1) / count), 1.0F);
    for (const FlameColour& choice : flameColours()) {
        if (&choice != &flameColours().front()) ImGui::SameLine(0, gap);
        const std::string name = fmt::format("{} flames", choice.name);
        if (ImGui::InvisibleButton(name.c_str(), {width, ImGui::GetFrameHeight()})) choice.putIn(look);
        const bool isChosen = choice.isIn(look);
        noteControl(name, isChosen ? "on" : "");
        const Rect place = Rect::ofLastItem();
        if (isChosen || ImGui::IsItemHovered())
            fillRect(place, isChosen ? colour::text : colour::dimText, scaled(4));
        const glm::vec3 body = render::colourOf(choice.gradient[1]);
        fillRect(place.padded(-scaled(2)), ImColor(body.r, body.g, body.b), scaled(2));
        showTooltip(name, "", obstacle.empty() ? "Settings has any other colour, under Fire." : obstacle);
    }
}

// People think of how tall flames are, and the fire of how fast they cool.
scene::Setting flameHeightFrom(const scene::Setting& cooling) {
    const auto inverse = [](const scene::Setting::Value& value) {
        return scene::Setting::Value(1 / std::get<double>(value));
    };
    scene::Setting height = cooling;
    height.help = "How tall the flames grow before they have cooled.";
    height.initial = inverse(cooling.initial);
    height.range = {.low = 1 / cooling.range.high, .high = 1 / cooling.range.low, .logarithmic = true};
    height.get = [&cooling, inverse] { return inverse(cooling.get()); };
    height.set = [&cooling, inverse](const scene::Setting::Value& value) { cooling.set(inverse(value)); };
    return height;
}

constexpr int mainControls = 12;

void showMainControls(UiState& state) {
    const auto row = [&state](std::string_view name, std::string_view label) {
        showSetting(state, state.setting(name), label);
    };
    row("view.shape", "Shape");
    if (state.settings().look.view == render::ViewKind::Mesh) row("view.up", "Up axis");
    if (state.exactView.isOn()) {
        showCommandButton(state, "exact view",
                          {.icon = Icon::Fire,
                           .text = "Back to the fire",
                           .size = {ImGui::GetContentRegionAvail().x - 1, ImGui::GetFrameHeight()}});
    } else {
        row("material.kind", "Made of");
    }
    showFlameColours(state);
    showSetting(state, flameHeightFrom(state.setting("fire.cooling")), "Flame height");
    row("fire.brightness", "Flame brightness");
    row("fire.wind", "Wind");
    row("embers.count", "Sparks");
    row("cells.theme", "Cell colours");
    row("mapping.scale", "Cells around");
    row("bloom.strength", "Glow");
    row("camera.spin", "Spin");
    row("view.quality", "Quality");
}

}  // namespace

void LookTab::makeTiles() {
    for (const scene::Preset& preset : scene::presets()) {
        scene::Settings settings;
        settings.assign(preset.values);
        const std::string_view file =
            embeddedFile(fmt::format("assets/thumbnails/{}.jpg", preset.name)).value_or("");
        const Result<Picture> picture = decodePicture(file);
        const Picture black{.size = {1, 1}, .bytes = {0, 0, 0}};
        tiles_.push_back(
            {&preset, inPlainWords(preset.name), settings.look, Thumbnail(picture ? *picture : black)});
    }
    // The default comes first, and the tours last.
    const render::LookSettings usual = scene::Settings().look;
    std::ranges::stable_sort(tiles_, {}, [&usual](const Tile& tile) {
        return std::pair(!tile.preset->animation.empty(), tile.look != usual);
    });
}

void LookTab::show(UiState& state) {
    if (tiles_.empty()) makeTiles();
    const float controls = mainControls * ImGui::GetFrameHeightWithSpacing() + scaled(10);
    showPresets(state, std::max(ImGui::GetContentRegionAvail().y - controls, scaled(110)));
    ImGui::Dummy({0, 0});
    showMainControls(state);
}

void LookTab::showPresets(UiState& state, float height) const {
    const float gap = scaled(4);
    const float room = std::max(ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize, scaled(80));
    const auto tileFor = [&](int columns) {
        const float width = std::floor((room + gap) / static_cast<float>(columns) - gap);
        return ImVec2(width, std::round(0.75F * width) + scaled(16));
    };
    const auto heightFor = [&](int columns) {
        return static_cast<float>(ceilDiv(static_cast<int>(tiles_.size()), columns)) * (tileFor(columns).y + gap);
    };
    // The pictures are as large as lets them all show, but never too small to tell apart.
    int columns = std::max(static_cast<int>(room / scaled(150)), 1);
    while (heightFor(columns) > height && tileFor(columns + 1).x >= scaled(70)) ++columns;
    const ImVec2 size = tileFor(columns);

    ImGui::BeginChild("presets", {0, std::min(height, heightFor(columns))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    bool hasCurrent = false;
    for (int i = 0; i < std::ssize(tiles_); ++i) {
        const Tile& tile = tiles_[i];
        if (i % columns != 0) ImGui::SameLine();
        if (ImGui::InvisibleButton(tile.title.c_str(), size))
            state.later([preset = tile.preset](UiState& s) { choosePreset(s, *preset); });
        const bool isCurrent = !hasCurrent && isLookOf(tile.look, state.settings().look);
        hasCurrent |= isCurrent;
        if (!ImGui::IsItemVisible()) continue;
        noteControl("preset " + tile.preset->name, isCurrent ? "on" : "");
        const Rect place = Rect::ofLastItem();
        const float caption = place.bottom - scaled(16);
        if (isCurrent || ImGui::IsItemHovered())
            fillRect(place, isCurrent ? colour::dimAccent : colour::hovered, scaled(3));
        tile.picture.draw(Rect{place.left, place.top, place.right, caption + scaled(2)}.padded(-scaled(2)));
        drawText({place.centre().x, caption + scaled(1)}, tile.title, isCurrent ? colour::text : colour::dimText,
                 Font::Small, {0.5F, 0});
        showTooltip(tile.title, "", tile.preset->description);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace ember::ui
