#pragma once

#include "core/files/library.h"
#include "editor/kept_scenes.h"
#include "gpu/engine_test.h"
#include "ui/commands/command.h"
#include "ui/commands/file_actions.h"
#include "world/edits.h"

namespace ember {

// All that the window's commands work on, with no window.
class CommandTest : public EngineTest {
protected:
    CommandTest() { setVariable(stateVariable, folder.path.string()); }
    ~CommandTest() override { setVariable(stateVariable, ""); }

    void start(const WorldRequest& request, const Assignments& assignments = {}) {
        state.reset();
        editor.reset();
        engine.emplace(device(), simulationOf(request),
                       scene::Opening{.settings = settingsOf("classic", assignments)}, engine::Pacing::Recorded);
        editor.emplace(*engine);
        state.emplace(*editor,
                      ui::Desktop{.readClipboard = [this] { return clipboard; },
                                  .writeClipboard = [this](const std::string& text) { clipboard = text; },
                                  .toggleFullScreen = [this] { fullScreen = !fullScreen; },
                                  .closeWindow = [this] { closed = true; },
                                  .mayGoOn = [this](const ui::Progress& progress) { return mayGoOn(progress); }},
                      folder.path);
        wait(0);
    }
    void startEmpty(const Assignments& assignments = {}) {
        start({.pattern = must(patternOf("x = 0, y = 0\n!")), .size = Extent{64, 64}}, assignments);
    }
    void run(std::string_view name) {
        ui::runCommand(*state, ui::commandNamed(name));
        must(editor->finishSeek());
    }
    void wait(double seconds) { must(editor->tick(seconds, picture)); }
    void stamp(const std::string& pattern) {
        ui::pickUp(*state, must(openSource(pattern)));
        run("place");
    }
    void addKeyframe(double time) {
        editor->changeAnimation([time](engine::Engine& e) { e.addKeyframe(time, scene::Ease::Smooth); });
    }
    void choosePreset(std::string_view name) { must(editor->applyPreset(*must(scene::findPreset(name)))); }
    void quitAndRestore(editor::Kept which) {
        must(editor::SceneKeeper(*editor).keepAll());
        startEmpty();
        must(editor->open(must(editor::openKept(which))));
    }
    // The box round the live cells, as `drawing` gives it.
    std::string alive() const { return drawing(must(world::cellsIn(engine->simulation(), bounds())).cells); }
    Box bounds() const { return engine->simulation().bounds(); }
    std::int64_t generation() const { return engine->simulation().generation(); }
    std::size_t keyframes() const { return engine->player().animation().keyframes.size(); }
    std::uint64_t hash() const { return engine->simulation().census().hash; }
    // The part of the plane that the flat view shows.
    Box inView() { return Box::spanning(cellAt({0, 0}), cellAt({picture.width, picture.height})); }
    Point cellAt(glm::dvec2 pixel) { return editor->viewport().cellAt(pixel).value_or(Point{}); }

    static constexpr Extent picture{32, 18};
    const ScratchFolder folder;
    std::string clipboard;
    bool fullScreen = false;
    bool closed = false;
    std::function<bool(const ui::Progress&)> mayGoOn = [](const ui::Progress& /*progress*/) { return true; };
    std::optional<engine::Engine> engine;
    std::optional<editor::Editor> editor;
    std::optional<ui::UiState> state;
};

}  // namespace ember
