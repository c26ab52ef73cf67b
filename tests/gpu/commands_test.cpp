// The window's commands, run by name or by key, with no window.
#include <set>

#include "core/text.h"
#include "gpu/command_test.h"
#include "world/saved_cells.h"

namespace ember {
namespace {

// The window can reach no world that it could change behind the history's back.
static_assert(std::is_same_v<decltype(std::declval<editor::Editor&>().engine()), const engine::Engine&>);
static_assert(std::is_same_v<decltype(std::declval<engine::Engine&>().simulation()), const world::Simulation&>);

TEST(Commands, EveryReleasedKeyKeepsItsCommandAndNoKeyHasTwo) {
    std::map<std::string_view, std::string_view> byKey;
    std::set<std::string_view> names;
    for (const ui::Command& command : ui::commands()) {
        EXPECT_TRUE(names.insert(command.name).second) << command.name;
        EXPECT_FALSE(command.label.empty() || command.help.empty()) << command.name;
        if (command.keys.empty()) continue;
        for (const std::string_view key : split(command.keys, ' '))
            EXPECT_TRUE(byKey.emplace(key, command.name).second) << key;
    }
    const std::map<std::string_view, std::string_view> released{{"space", "play"},
                                                                {"n", "step"},
                                                                {"b", "step back"},
                                                                {"home", "rewind"},
                                                                {"g", "go to"},
                                                                {"+", "faster"},
                                                                {"=", "faster"},
                                                                {"-", "slower"},
                                                                {"r", "reseed"},
                                                                {"ctrl+r", "rule"},
                                                                {"ctrl+f", "search"},
                                                                {"ctrl+o", "open"},
                                                                {"ctrl+s", "save"},
                                                                {"p", "picture"},
                                                                {"shift+p", "picture with panel"},
                                                                {"v", "record"},
                                                                {"s", "save raw"},
                                                                {"f", "fit"},
                                                                {"i", "census"},
                                                                {"f1", "keys"},
                                                                {"backspace", "clear"},
                                                                {"h", "panel"},
                                                                {"f11", "full screen"},
                                                                {"?", "keys"},
                                                                {"q", "quit"},
                                                                {"ctrl+q", "quit"},
                                                                {"m", "move"},
                                                                {"d", "draw"},
                                                                {"e", "erase"},
                                                                {"c", "select"},
                                                                {"]", "larger brush"},
                                                                {"[", "smaller brush"},
                                                                {"ctrl+z", "undo"},
                                                                {"ctrl+y", "redo"},
                                                                {"ctrl+shift+z", "redo"},
                                                                {"ctrl+a", "select all"},
                                                                {"delete", "clear"},
                                                                {"ctrl+c", "copy"},
                                                                {"ctrl+x", "cut"},
                                                                {"ctrl+v", "paste"},
                                                                {"t", "turn"},
                                                                {"x", "flip x"},
                                                                {"y", "flip y"},
                                                                {"enter", "place"},
                                                                {"escape", "cancel"}};
    EXPECT_THAT(byKey, testing::IsSupersetOf(released));
}

TEST_F(CommandTest, WhateverACommandDoesToTheCellsCanBeUndone) {
    int changed = 0;
    for (const ui::Command& command : ui::commands()) {
        start({.pattern = must(openSource("r-pentomino")), .size = Extent{40, 40}}, {{"world.kernel", "packed"}});
        const std::uint64_t before = hash();
        must(editor->pickUp(must(openSource("pulsar"))));
        run(command.name);
        changed += hash() != before ? 1 : 0;
        while (editor->undo()) must(editor->finishSeek());
        EXPECT_EQ(hash(), before) << command.name;
    }
    EXPECT_EQ(changed, 10) << "step, new, three kinds of soup, clear, randomise, cut, place and the tour";
}

TEST_F(CommandTest, KeysCutTurnAndPasteAPattern) {
    start({.pattern = must(patternOf("3o$o!")), .size = Extent{5, 5}});
    for (const char* key : {"ctrl+a", "ctrl+x", "ctrl+v", "shift+t", "enter", "f11", "no such key", "q"})
        ui::pressKey(*state, key);
    const SavedWorld cells = world::cellsToSave(engine->simulation());
    EXPECT_EQ(cells.occupied.extent(), (Extent{2, 3}));
    EXPECT_THAT(must(editor->copy()), testing::HasSubstr("2o$bo$bo!"));
    EXPECT_THAT(clipboard, testing::HasSubstr("3o$o!"));
    EXPECT_TRUE(fullScreen && closed);
}

TEST_F(CommandTest, AToursEventsNeverEraseWhatIsSavedAfterThem) {
    for (const char* leavesTheTour : {"undo", "step back", "preview"}) {
        startEmpty();
        run("tour");
        wait(1);
        run(leavesTheTour);
        editor->setPaused(true);
        run("clear");
        stamp("block");
        const std::uint64_t drawn = hash();
        ASSERT_TRUE(ui::saveFile(*state, folder.path / "saved.toml"));
        must(editor::SceneKeeper(*editor).keepAll());

        for (const auto& source :
             {scene::openScene((folder.path / "saved.toml").string()), editor::openKept(editor::Kept::World),
              editor::openKept(editor::Kept::Drawing)}) {
            startEmpty();
            ASSERT_TRUE(ui::openAndReport(*state, source, "it"));
            engine->settings().look = settingsOf("classic", {}).look;
            wait(6);
            EXPECT_EQ(hash(), drawn) << leavesTheTour;
        }
    }
}

TEST_F(CommandTest, ASceneWhoseCellsTheUserHasLeftAloneIsSavedToPlayFromItsStart) {
    startEmpty();
    must(editor->open(
        must(scene::parseScene("view.shape = 'classic'\n[[event]]\nsecond = 1\nstamp = 'block'", "scene"))));
    wait(2);
    addKeyframe(0);
    addKeyframe(2);
    ASSERT_TRUE(ui::saveFile(*state, folder.path / "keys.toml"));
    ASSERT_TRUE(ui::openFile(*state, folder.path / "keys.toml"));
    EXPECT_EQ(engine->player().playing(), 0);
}

TEST_F(CommandTest, TheUsersKeyframesOutlastPresetsAndTours) {
    startEmpty();
    run("tour");
    run("forget keyframes");
    addKeyframe(0);
    addKeyframe(3);
    choosePreset("classic");
    EXPECT_EQ(keyframes(), 2);
    const std::vector<std::function<void()>> waysOutOfATour{
        [this] { run("undo"); }, [this] { choosePreset("classic"); }, [this] { run("forget keyframes"); },
        [this] { addKeyframe(3); }, [this] { quitAndRestore(editor::Kept::World); }};
    for (const auto& leave : waysOutOfATour) {
        run("tour");
        EXPECT_EQ(keyframes(), must(scene::findPreset("showreel"))->animation.keyframes.size());
        editor->changeAnimation([](engine::Engine& e) { e.removeKeyframe(0); });
        leave();
        EXPECT_EQ(keyframes(), 2);
        EXPECT_TRUE(engine->player().animation().events.empty());
    }
}

TEST_F(CommandTest, OneUndoTakesBackAWholeTourButNotWhatTheUserDrewInIt) {
    const scene::Scene tour = must(scene::parseScene(
        "view.shape = 'classic'\nflat.span = 20\ngrid.size = 64\n[[event]]\nsecond = 1\nreseed = 3\n"
        "[[event]]\nsecond = 2\nclear = true",
        "tour"));
    startEmpty({{"flat.span", "77"}});
    stamp("glider");
    run("step");
    const std::uint64_t own = hash();
    const auto playTour = [&] {
        must(editor->applyPreset(tour));
        for (int frame = 0; frame < 5; ++frame) wait(0.5);
    };
    playTour();
    playTour();
    run("undo");
    EXPECT_EQ(std::tuple(hash(), engine->settings().look.flat.span), std::tuple(own, 77));

    playTour();
    const std::uint64_t toured = hash();
    stamp("block");
    run("undo");
    EXPECT_EQ(hash(), toured);
}

TEST_F(CommandTest, ATourLeavesTheLastDrawingAndTheUsersSpeedAndSoupAlone) {
    startEmpty({{"time.speed", "2"}, {"world.seed", "44"}});
    stamp("block");
    const std::uint64_t drawn = hash();
    must(editor->applyPreset(must(scene::parseScene(
        "view.shape = 'classic'\nworld.density = 0.1\ngrid.size = 64\n[[keyframe]]\nsecond = 2\ntime.speed = 50\n"
        "[[event]]\nsecond = 1\nreseed = 3\nstamp = 'glider'",
        "tour"))));
    for (int frame = 0; frame < 3; ++frame) wait(0.5);
    choosePreset("classic");
    const scene::Settings& settings = engine->settings();
    EXPECT_EQ(std::tuple(settings.time.speed, settings.world.seed, settings.world.density), std::tuple(2, 44, 0.5));
    quitAndRestore(editor::Kept::Drawing);
    EXPECT_EQ(hash(), drawn);
}

TEST_F(CommandTest, ASceneWithPresetsInItsEventsPlaysTheSameFromACapture) {
    startEmpty();
    must(editor->open(must(
        scene::parseScene("view.shape = 'classic'\ntime.speed = 4\n[[event]]\nsecond = 1\npreset = 'spacetime'\n"
                          "[[event]]\nsecond = 2\npreset = 'classic'",
                          "scene"))));
    wait(1.5);
    const std::string captured = must(scene::sceneText(engine->contents(), {.forCapture = true}));
    wait(1);
    EXPECT_EQ(engine->simulation().generation(), 4 + 90);
    must(editor->open(must(scene::parseScene(captured, "capture"))));
    must(editor->finishSeek());
    wait(1);
    EXPECT_EQ(engine->simulation().generation(), 4 + 90);
}

TEST_F(CommandTest, PreviewPutsTheEventsStampsWhereTheyFirstWere) {
    startEmpty();
    must(editor->open(must(scene::parseScene(
        "view.shape = 'classic'\n[[event]]\nsecond = 1\nstamp = 'block'\nat = [9, 9]", "scene"))));
    wait(2);
    const std::uint64_t first = hash();
    run("fit");
    run("preview");
    wait(2);
    EXPECT_EQ(hash(), first);
}

TEST_F(CommandTest, TheViewStaysWhereItWasFittedThroughTheTimeline) {
    start({.pattern = must(openSource("glider"))});
    must(editor->goTo(1000));
    must(editor->finishSeek());
    run("fit");
    const Box fitted = inView();
    EXPECT_TRUE(fitted.contains(engine->simulation().bounds()));
    EXPECT_FALSE(fitted.contains({0, 0, 1, 1}));
    for (const char* command : {"step back", "undo", "redo"}) {
        run(command);
        EXPECT_EQ(inView(), fitted) << command;
    }
    run("reseed");
    EXPECT_NE(inView(), fitted);
    run("undo");
    EXPECT_EQ(inView(), fitted);
    state->change([](engine::Engine& e) { return e.setSize("64"); });
    EXPECT_EQ(inView().centre(), Point{}) << "a resize has moved the glider to the middle";
}

TEST_F(CommandTest, FitShowsAllOfAPatternThatHasOutgrownItsGrid) {
    start({.pattern = must(openSource("acorn")), .edges = Edges::Grow});
    must(editor->goTo(5206));
    must(editor->finishSeek());
    const Box cells = engine->simulation().bounds();
    ASSERT_EQ(cells.extent(), (Extent{2325, 2497}));
    run("fit");
    EXPECT_TRUE(inView().contains(cells));
    EXPECT_LT(inView().height, 3 * cells.height / 2);
}

TEST_F(CommandTest, RaisingTheHistorysBudgetBringsUndoBack) {
    start({.size = Extent{64, 64}}, {{"time.history", "0"}});
    run("step");
    run("undo");
    EXPECT_THAT(state->message.text, testing::HasSubstr("time.history"));
    state->settings().time.historyMebibytes = 1;
    wait(0);
    const std::uint64_t before = hash();
    run("clear");
    run("undo");
    EXPECT_EQ(hash(), before);
}

TEST_F(CommandTest, AnOpenedScenesStepsAreTakenAndLieOnTheTimeline) {
    startEmpty();
    ASSERT_TRUE(ui::openFile(*state, folder.write("s.toml", "view.shape = 'classic'\ngrid.steps = 12")));
    must(editor->finishSeek());
    auto soup = simulationOf({});
    must(soup.advance(11));
    run("step back");
    EXPECT_EQ(hash(), soup.census().hash);
}

TEST_F(CommandTest, AFailedPresetChangesNothing) {
    start({.size = Extent{64, 64}});
    scene::Scene impossible = must(scene::parseScene("fire.hue = 9\ngrid.density = 0.1\ngrid.size = 2", "scene"));
    impossible.world.pattern = must(patternOf("9o!"));
    const std::uint64_t before = hash();
    EXPECT_FALSE(editor->applyPreset(impossible));
    EXPECT_EQ(hash(), before);
    EXPECT_EQ(engine->settings().look.view, render::ViewKind::Classic);
    EXPECT_EQ(engine->settings().world.density, 0.5);
}

}  // namespace
}  // namespace ember
