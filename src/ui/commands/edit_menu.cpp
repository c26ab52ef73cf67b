// The commands that change cells by hand.
#include "core/files/formats.h"
#include "core/stamp.h"
#include "core/text.h"
#include "ui/commands/actions.h"
#include "ui/commands/file_actions.h"
#include "ui/commands/in_sight.h"
#include "ui/commands/menus.h"

namespace ember::ui {
namespace {

std::string whyNoUndo(const UiState& state) {
    const auto target = state.editor.history().undoTarget();
    return target || state.editor.engine().player().isTouring() ? "" : target.error().message;
}

std::string whyNoRedo(const UiState& state) {
    const auto target = state.editor.history().redoTarget();
    return target ? "" : target.error().message;
}

bool copyCells(UiState& state) {
    const Result<std::string> text = state.editor.copy();
    if (!text) return state.report(text.error(), {remedyBy("Save it instead", "save")});
    state.desktop.writeClipboard(asUtf8(*text));
    state.tell(state.editor.selection().empty() ? "Copied the world as RLE." : "Copied the selection as RLE.");
    return true;
}

void cutCells(UiState& state) {
    if (copyCells(state)) state.report(state.editor.clear());
}

void pastePattern(UiState& state) {
    const std::string text = state.desktop.readClipboard();
    const Result<Pattern> pattern = readPattern("clipboard", bytesOf(text));
    if (pattern) return pickUp(state, *pattern);
    state.report(pattern.error());
}

void selectEverything(UiState& state) {
    // With this tool, the box can be dragged.
    state.tool = Tool::Select;
    state.editor.selectAll();
}

// Ends whatever is under way, one thing at a time.
void cancelOneThing(UiState& state) {
    state.message = {};
    if (state.keysShown) {
        state.keysShown = false;
    } else if (state.editor.seek()) {
        state.editor.cancelSeek();
    } else if (!state.editor.selection().empty()) {
        state.editor.select({});
    } else {
        chooseTool(state, Tool::Move);
    }
}

template <Tool Which>
Command toolCommand(std::string_view name, std::string_view key, std::string_view label, std::string_view help) {
    return {.name = name,
            .keys = key,
            .label = label,
            .help = help,
            .run = [](UiState& state) { chooseTool(state, Which); },
            .isOn = [](const UiState& state) { return state.tool == Which && !state.editor.hand; }};
}

// ---- These take the pattern in hand, or else the selection.

bool hasSomethingToArrange(const UiState& state) {
    return state.editor.hand || !state.editor.selection().empty();
}

std::string whyNothingToArrange(const UiState& state) {
    return unless(hasSomethingToArrange(state), "Select some cells, or take a pattern in hand.");
}

std::string whyNoHand(const UiState& state) {
    return unless(state.editor.hand.has_value(),
                  "There is no pattern in hand. Paste one, or take one from Patterns.");
}

// Turning or stepping millions of cells takes seconds.
void rearrangeInSight(UiState& state, const editor::Rearrangement& rearrange) {
    state.report(state.editor.rearrangeSelection([&](const CellBand& band) {
        return doInSight<CellBand>(
            state, [rearrange, band] { return rearrange(band); },
            [] { return Progress{.what = "Working on the selection"}; });
    }));
}

void changeHandInSight(UiState& state, const std::function<Status(editor::Hand&)>& change) {
    const auto work = [change, hand = *state.editor.hand]() mutable -> Result<editor::Hand> {
        TRY(change(hand));
        hand.placedAt.reset();
        return std::move(hand);
    };
    Result<editor::Hand> changed =
        doInSight<editor::Hand>(state, work, [] { return Progress{.what = "Working on the pattern in hand"}; });
    if (state.report(changed)) state.editor.hand = *std::move(changed);
}

template <editor::Symmetry Which>
void transformPart(UiState& state) {
    if (!state.editor.hand) return rearrangeInSight(state, editor::transformBy(Which));
    changeHandInSight(state, [](editor::Hand& hand) {
        hand.cells = Which(hand.cells);
        return Status();
    });
}

void stepPart(UiState& state) {
    const Rule rule = state.simulation().spec().rule;
    if (!state.editor.hand) return rearrangeInSight(state, editor::stepUnder(rule));
    changeHandInSight(state, [rule](editor::Hand& hand) { return hand.step(rule); });
}

std::string whyNoPartToStep(const UiState& state) {
    const WorldSpec& spec = state.simulation().spec();
    const Box& box = state.editor.selection();
    const bool goesRound =
        spec.topology().wraps() && (box.width == spec.grid.width || box.height == spec.grid.height);
    if (goesRound && !state.editor.hand)
        return "This selection goes right round the torus. N steps the whole world.";
    return whyNothingToArrange(state);
}

template <int Right, int Down>
void nudge(UiState& state) {
    constexpr double shareOfPicture = 0.08;
    const Point way{Right, Down};
    if (state.editor.hand) {
        state.editor.hand->middle = state.editor.hand->middle + way;
        state.editor.hand->isNudged = true;
    } else if (hasSomethingToArrange(state)) {
        state.report(state.editor.rearrangeSelection(editor::moveBy(way)));
    } else {
        const double pixels = shareOfPicture * state.editor.viewport().frameInputs().size.height;
        dragView(state, -pixels * glm::dvec2(Right, Down));
    }
}

void placeAndPutAway(UiState& state) {
    std::optional<editor::Hand>& hand = state.editor.hand;
    if (!hand->isNudged) hand->middle = state.editor.viewport().middleCell();
    if (state.report(state.editor.placeHand())) hand.reset();
}

}  // namespace

Menu editMenu() {
    return {"Edit",
            {{{"undo", "ctrl+z", "Undo", "Takes back the generations since the last edit, or else that edit.",
               [](UiState& s) { s.report(s.editor.undo()); }, whyNoUndo},
              {"redo", "ctrl+y ctrl+shift+z", "Redo", "Does again what was undone.",
               [](UiState& s) { s.report(s.editor.redo()); }, whyNoRedo}},
             {{"cut", "ctrl+x", "Cut", "Copies and then clears the selection, or the whole world.", cutCells},
              {"copy", "ctrl+c", "Copy as RLE", "The selection, or the whole world, as text for Golly or a forum.",
               [](UiState& s) { copyCells(s); }},
              {"paste", "ctrl+v", "Paste",
               "Takes copied pattern text in hand. It may come from Golly, LifeWiki or here.", pastePattern},
              {"clear", "delete backspace", "Clear", "Kills the selected cells, or all.",
               [](UiState& s) { s.report(s.editor.clear()); }},
              {"randomise", "", "Fill at random", "The selection, or the whole world, at the soup's density.",
               [](UiState& s) { s.report(s.editor.randomise(randomSeed())); }},
              {"select all", "ctrl+a", "Select all", "A box round all the live cells.", selectEverything}},
             {toolCommand<Tool::Move>(
                  "move", "m", "Move the view",
                  "Drag to turn or pan. The right button does so with any tool, and the wheel zooms."),
              toolCommand<Tool::Draw>("draw", "d", "Draw",
                                      "Drag to bring cells to life, on any surface. A click toggles one cell."),
              toolCommand<Tool::Erase>("erase", "e", "Erase", "Drag to kill cells."),
              toolCommand<Tool::Select>("select", "c", "Select",
                                        "Drag a box round some cells. Drag the box to move them.")},
             {{"larger brush", "]", "Larger brush", "Doubles the width of the brush and the eraser.",
               [](UiState& s) { scaleSetting(s, "edit.brush", 2); }},
              {"smaller brush", "[", "Smaller brush", "Halves the width of the brush and the eraser.",
               [](UiState& s) { scaleSetting(s, "edit.brush", 0.5); }},
              {"cancel", "escape", "Cancel",
               "Stops going to a generation, drops the selection, or puts the pattern or tool away.",
               cancelOneThing}}}};
}

Menu arrangeMenu() {
    constexpr std::string_view nudging =
        "Moves the pattern in hand or the selected cells by one cell. With neither, it moves the view.";
    return {"Arrange",
            {{{"turn", "t", "Turn", "Rotates the pattern in hand or the selected cells a quarter turn clockwise.",
               transformPart<turnedClockwise>, whyNothingToArrange},
              {"flip x", "x", "Flip left to right", "Mirrors the pattern in hand or the selected cells.",
               transformPart<flippedLeftRight>, whyNothingToArrange},
              {"flip y", "y", "Flip top to bottom", "Mirrors the pattern in hand or the selected cells.",
               transformPart<flippedTopBottom>, whyNothingToArrange},
              {"step part", ".", "Step it alone",
               "Advances the pattern in hand or the selected cells by one generation, while the world waits.",
               stepPart, whyNoPartToStep}},
             {{"nudge left", "left", "Nudge left", nudging, nudge<-1, 0>},
              {"nudge right", "right", "Nudge right", nudging, nudge<1, 0>},
              {"nudge up", "up", "Nudge up", nudging, nudge<0, -1>},
              {"nudge down", "down", "Nudge down", nudging, nudge<0, 1>}},
             {{"place", "enter", "Place the pattern",
               "Puts it in the middle of the view, or where you have nudged it.", placeAndPutAway, whyNoHand},
              {"put away", "", "Put the pattern away", "Leaves the world as it is.",
               [](UiState& s) { s.editor.hand.reset(); }, whyNoHand}}}};
}

}  // namespace ember::ui
