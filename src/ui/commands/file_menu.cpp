// The commands that open and save worlds, pictures and videos.
#include "core/files/formats.h"
#include "editor/kept_scenes.h"
#include "ui/commands/actions.h"
#include "ui/commands/file_actions.h"
#include "ui/commands/menus.h"

namespace ember::ui {
namespace {

void startEmptyWorld(UiState& state) {
    constexpr double roomToDraw = 40;  // Cells from top to bottom.
    const RuleSpec rule{state.simulation().spec().rule};
    const Pattern nothing = *readPattern("new", bytesOf("x = 0, y = 0\n!"));
    if (!openAndReport(state, scene::Scene{.world = {.pattern = nothing, .rule = rule}}, "a new world")) return;
    state.editor.setPaused(true);
    state.exactView.enter();
    state.editor.viewport().showFlat({}, roomToDraw);
    chooseTool(state, Tool::Draw);
    state.tell("This world is empty and has no edges. Draw cells, or place a pattern.",
               {remedyBy("Patterns", "browse"), remedyBy("Back to my world", "restore world")});
}

void openClipboard(UiState& state) {
    const std::string text = state.desktop.readClipboard();
    const Result<Pattern> pattern = readPattern("clipboard", bytesOf(text));
    openAndReport(state,
                  pattern ? scene::Scene{.world = {.pattern = *pattern}, .warning = pattern->warning}
                          : Result<scene::Scene>(pattern.error()),
                  "the clipboard");
}

template <editor::Kept Which>
Command keptCommand(std::string_view name, std::string_view label, std::string_view help) {
    return {name,
            "",
            label,
            help,
            [](UiState& s) { openAndReport(s, editor::openKept(Which), "what was kept"); },
            [](const UiState& /*s*/) { return unless(editor::isKept(Which), "None has been kept yet."); }};
}

bool isAnimating(const UiState& state) {
    return state.editor.engine().player().playing().has_value();
}

std::string whyNoKeyframes(const UiState& state) {
    return unless(!state.editor.engine().player().animation().empty(), "There are no keyframes yet.");
}

void previewOrStop(UiState& state) {
    if (isAnimating(state)) return state.editor.changeAnimation(&engine::Engine::stopAnimation);
    state.report(state.editor.preview());
}

}  // namespace

Menu fileMenu() {
    using editor::Kept;
    return {
        "File",
        {{{"new", "ctrl+n", "New", "An empty world with no edges, to draw in.", startEmptyWorld},
          {"open", "ctrl+o", "Open...", "A pattern, picture, mesh or scene.", ask<Request::Open>},
          {"open look", "", "Take the look of a scene...",
           "Its colours, fire, camera and keyframes, for the cells that you have.", ask<Request::OpenLook>},
          {"open clipboard", "ctrl+shift+o", "Open the clipboard",
           "Copied pattern text becomes the world, with its own rule.", openClipboard},
          {"browse", "ctrl+b", "Browse patterns", "The built-in library, Golly's patterns, and your own folders.",
           askIn<Tab::Patterns, Request::SearchPatterns>},
          {"add folder", "", "Add a folder of patterns...", "Its files are then listed under Patterns.",
           askIn<Tab::Patterns, Request::AddFolder>}},
         {keptCommand<Kept::World>("last world", "Last world", "Everything as it was when the window last closed."),
          keptCommand<Kept::Drawing>("last drawing", "Last drawing",
                                     "The world as it was right after you last drew."),
          keptCommand<Kept::EarlierDrawing>(
              "earlier drawing", "Earlier drawing",
              "The last drawing of another run, or of a world that you have replaced.")},
         {{"save", "ctrl+s", "Save...",
           "A scene or a pattern. A pattern file holds only the selection, if there is one.", ask<Request::Save>},
          {"save raw", "s", "Save the cells as RAW",
           "Three bytes of colour for each cell, under a name that is still free.", saveRaw}},
         {{"quit", "q ctrl+q", "Quit", "The world is kept for the next start.",
           [](UiState& s) { s.desktop.closeWindow(); }}}}};
}

Menu recordMenu() {
    return {"Record",
            {{{.name = "record",
               .keys = "v",
               .label = "Record a video",
               .help = "Starts or stops a video of the picture, without the controls.",
               .run = ask<Request::Record>,
               .isOn = [](const UiState& s) { return s.recording != nullptr; }},
              {"film", "", "Render a film",
               "Renders frame by frame, as fast as it can: a title or keyframes from their start, a loop, or what "
               "comes next.",
               ask<Request::Film>,
               [](const UiState& s) { return unless(s.recording == nullptr, "A video is being recorded."); }},
              {"picture", "p", "Save a picture", "A still, without the controls. It opens again as this scene.",
               ask<Request::Picture>},
              {"picture with panel", "shift+p", "Save a screenshot", "A still of the whole window.",
               ask<Request::PictureWithInterface>},
              {"recording options", "", "Size, format and keyframes", "Shows the Record tab.",
               askIn<Tab::Record, Request::None>}},
             {{"title", "", "Burn a word", "Type words that hold still, catch fire and dissolve into Life.",
               askIn<Tab::Record, Request::Title>},
              {"title picture", "", "Burn a logo...",
               "A picture that holds still, catches fire and dissolves into Life.", ask<Request::OpenTitle>}},
             {{"preview", "", "Play the keyframes", "They play from the start, and so does a title.", previewOrStop,
               [](const UiState& s) { return unless(s.editor.hasStart(), "There are no keyframes yet."); },
               isAnimating},
              {"forget keyframes", "", "Remove all keyframes",
               "Events go too. During a tour, this ends it and brings back your own keyframes.",
               [](UiState& s) { s.editor.changeAnimation(&engine::Engine::clearAnimation); }, whyNoKeyframes}}}};
}

}  // namespace ember::ui
