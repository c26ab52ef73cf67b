#include "ui/shortcuts.h"

#include <algorithm>

#include "core/stamp.h"
#include "core/text.h"
#include "ui/widgets.h"

namespace ember::ui {
namespace {

struct Shortcut {
    std::string_view keys;  // Parted by blanks. The first is the one that is shown.
    const char* help;
    void (*act)(Actions&);
};

const std::vector<Shortcut>& shortcuts() {
    static const std::vector<Shortcut> all{
        {"space", "Play or pause", [](Actions& a) { a.togglePause(); }},
        {"n", "Step", [](Actions& a) { a.step(); }},
        {"b", "Step back", [](Actions& a) { a.report(a.bench.stepBack()); }},
        {"home", "Back to the start", [](Actions& a) { a.report(a.bench.rewind()); }},
        {"g", "Go to a generation", [](Actions& a) { a.request = Request::GoTo; }},
        {"+ =", "Faster", [](Actions& a) { a.scaleSetting("time.speed", 2); }},
        {"-", "Slower", [](Actions& a) { a.scaleSetting("time.speed", 0.5); }},
        {"r", "A new soup", [](Actions& a) { a.reseed(); }},
        {"ctrl+r", "Type a rule", [](Actions& a) { a.request = Request::Rule; }},
        {"ctrl+f", "Find a setting", [](Actions& a) { a.request = Request::Search; }},
        {"ctrl+o", "Open a file", [](Actions& a) { a.request = Request::Open; }},
        {"ctrl+s", "Save a scene or pattern", [](Actions& a) { a.request = Request::Save; }},
        {"p", "Save a picture", [](Actions& a) { a.request = Request::Picture; }},
        {"shift+p", "One with the panel", [](Actions& a) { a.request = Request::PictureWithPanel; }},
        {"v", "Start or stop a video", [](Actions& a) { a.request = Request::Record; }},
        {"s", "Save the cells as RAW", [](Actions& a) { a.saveRaw(); }},
        {"f", "Fit the view to the cells", [](Actions& a) { a.engine().fitView(); }},
        {"h", "Hide or show the panel", [](Actions& a) { a.panelShown ^= true; }},
        {"f11", "Full screen", [](Actions& a) { a.toggleFullScreen(); }},
        {"?", "This list", [](Actions& a) { a.keysShown ^= true; }},
        {"q ctrl+q", "Quit", [](Actions& a) { a.quit(); }},
        {"m", "Move the view", [](Actions& a) { a.choose(Tool::Move); }},
        {"d", "Draw", [](Actions& a) { a.choose(Tool::Draw); }},
        {"e", "Erase", [](Actions& a) { a.choose(Tool::Erase); }},
        {"c", "Select", [](Actions& a) { a.choose(Tool::Select); }},
        {"]", "A larger brush", [](Actions& a) { a.scaleSetting("edit.brush", 2); }},
        {"[", "A smaller brush", [](Actions& a) { a.scaleSetting("edit.brush", 0.5); }},
        {"ctrl+z", "Undo", [](Actions& a) { a.report(a.bench.undo()); }},
        {"ctrl+y ctrl+shift+z", "Redo", [](Actions& a) { a.report(a.bench.redo()); }},
        {"ctrl+a", "Select all cells", [](Actions& a) { a.bench.selectAll(); }},
        {"delete", "Clear the selection, or all", [](Actions& a) { a.report(a.bench.clear()); }},
        {"ctrl+c", "Copy as RLE", [](Actions& a) { a.copy(); }},
        {"ctrl+x", "Cut", [](Actions& a) { a.cut(); }},
        {"ctrl+v", "Paste a pattern", [](Actions& a) { a.paste(); }},
        {"t", "Turn the pattern in hand", [](Actions& a) { a.turnStamp(turnedClockwise); }},
        {"x", "Flip it left to right", [](Actions& a) { a.turnStamp(flippedLeftRight); }},
        {"y", "Flip it top to bottom", [](Actions& a) { a.turnStamp(flippedTopBottom); }},
        {"enter", "Place it in the middle", [](Actions& a) { a.placeInMiddle(); }},
        {"escape", "Cancel, or put away", [](Actions& a) { a.cancel(); }},
    };
    return all;
}

}  // namespace

void pressKey(Actions& actions, std::string_view key) {
    for (const Shortcut& shortcut : shortcuts()) {
        const auto keys = split(shortcut.keys, ' ');
        if (std::ranges::find(keys, key) != keys.end()) return shortcut.act(actions);
    }
    // Shift changes nothing about a key that has no shortcut of its own for it.
    if (consumePrefix(key, "shift+")) pressKey(actions, key);
}

void showKeys(Actions& actions) {
    if (!actions.keysShown) return;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::Begin("Keys", &actions.keysShown, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse);
    if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_PadOuterX)) {
        const std::size_t rows = (shortcuts().size() + 1) / 2;
        for (std::size_t cell = 0; cell < shortcuts().size(); ++cell) {
            const Shortcut& shortcut = shortcuts()[cell / 2 + cell % 2 * rows];
            ImGui::TableNextColumn();
            ImGui::TextColored({1, 0.6F, 0.25F, 1}, "%s  ", std::string(split(shortcut.keys, ' ').front()).c_str());
            ImGui::TableNextColumn();
            ImGui::Text("%s      ", shortcut.help);
        }
        ImGui::EndTable();
    }
    ImGui::Separator();
    ImGui::TextDisabled(
        "The right button drags the view with any tool. The wheel zooms.\nDrop a file on the window to open it.");
    ImGui::End();
}

}  // namespace ember::ui
