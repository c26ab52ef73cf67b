// The commands that change what the window shows, and no cell.
#include <algorithm>

#include "ui/commands/actions.h"
#include "ui/commands/menus.h"

namespace ember::ui {
namespace {

void toggleExactView(UiState& state) {
    if (state.exactView.isOn()) return state.exactView.leave();
    state.exactView.enter();
}

void showWholePatternFlat(UiState& state) {
    state.exactView.enter();
    state.editor.viewport().fit();
}

void zoomOnMiddle(const UiState& state, double factor) {
    zoomView(state, glm::dvec2(render::toVector(state.editor.viewport().frameInputs().size)) / 2.0, factor);
}

void toggleInspector(UiState& state) {
    state.preferences.inspectorShown = !(state.interfaceShown && state.preferences.inspectorShown);
    state.interfaceShown = true;
}

void toggleInterface(UiState& state) {
    state.interfaceShown = !state.interfaceShown;
    state.tell(state.interfaceShown ? "" : "H brings the controls back.");
}

template <int Quarters>
Command textSizeCommand(std::string_view name, std::string_view label) {
    static constexpr auto changed = [](const UiState& state) {
        return std::clamp(state.preferences.textScale + Quarters / 4.0, Preferences::textScales.low,
                          Preferences::textScales.high);
    };
    return {name,
            "",
            label,
            "Scales all the controls, on top of the desktop's own scale.",
            [](UiState& s) { s.preferences.textScale = changed(s); },
            [](const UiState& s) {
                return unless(changed(s) != s.preferences.textScale, "The text goes no further.");
            }};
}

}  // namespace

Menu viewMenu() {
    return {
        "View",
        {{{.name = "exact view",
           .keys = "tab",
           .label = "Exact flat view",
           .help = "The same cells as plain squares: newborn green, survivors red. Once more brings the look back.",
           .run = toggleExactView,
           .isOn = [](const UiState& s) { return s.exactView.isOn(); }},
          {"fit", "f", "Fit to the cells", "Zooms so that all the cells show.",
           [](UiState& s) { s.editor.viewport().fit(); }},
          {"fit flat", "", "See all of it, flat", "The exact flat view, zoomed so that the whole pattern shows.",
           showWholePatternFlat},
          {"zoom in", "z", "Zoom in", "The wheel does so round the pointer.",
           [](UiState& s) { zoomOnMiddle(s, 1.5); }},
          {"zoom out", "shift+z", "Zoom out", "The wheel does so round the pointer.",
           [](UiState& s) { zoomOnMiddle(s, 1 / 1.5); }},
          {.name = "follow",
           .label = "Follow the cells",
           .help = "Keeps them in the middle of the view, as for a spaceship.",
           .run = [](UiState& s) { s.settings().look.follow = !s.settings().look.follow; },
           .isOn = [](const UiState& s) { return s.settings().look.follow; }},
          {.name = "grid lines",
           .keys = "l",
           .label = "Grid lines",
           .help = "They show in a flat view that is close enough, and never in a recording.",
           .run = [](UiState& s) { s.preferences.gridLines = !s.preferences.gridLines; },
           .isOn = [](const UiState& s) { return s.preferences.gridLines; }}},
         {{.name = "inspector",
           .keys = "ctrl+i",
           .label = "Inspector",
           .help = "Shows or hides the tabs on the right. Drag their left edge to resize them.",
           .run = toggleInspector,
           .isOn = [](const UiState& s) { return s.preferences.inspectorShown; }},
          {"panel", "h", "Hide all controls", "Leaves only the picture. The same key brings them back.",
           toggleInterface},
          {"full screen", "f11", "Full screen", "The same key brings the window back.",
           [](UiState& s) { s.desktop.toggleFullScreen(); }}},
         {textSizeCommand<1>("larger text", "Larger text"), textSizeCommand<-1>("smaller text", "Smaller text")}}};
}

Menu helpMenu() {
    return {"Help",
            {{{"find", "ctrl+k /", "Find anything...",
               "A command, setting, look, pattern or rule, by typing a part of its name.", ask<Request::Find>},
              {"search", "ctrl+f", "Find a setting", "Searches the Settings tab.",
               askIn<Tab::Settings, Request::SearchSettings>},
              {"keys", "? f1", "Keys", "Lists them all.", [](UiState& s) { s.keysShown = !s.keysShown; }}},
             {{"tour", "", "Play the tour",
               "The showreel, which has a world of its own. Undo brings back your world, look and keyframes.",
               [](UiState& s) { choosePreset(s, **scene::findPreset("showreel")); }}}}};
}

}  // namespace ember::ui
