// Each command of the table, with what it must bring about.
#include "gpu/command_test.h"
#include "ui/commands/actions.h"

namespace ember {
namespace {

using ui::Request;
using ui::Tab;

class EveryCommandTest : public CommandTest {
protected:
    using Step = std::function<void()>;

    // It must be false before the command runs, and true afterwards.
    struct Case {
        std::function<bool()> outcome;
        Step before = [] {};
    };
    using Cases = std::map<std::string_view, Case>;

    // A paused glider, ".o./..o/ooo", on a torus.
    void startGlider() {
        start({.pattern = must(openSource("glider")), .size = Extent{40, 40}},
              {{"world.kernel", "packed"}, {"time.paused", "true"}});
        clipboard = "x = 2, y = 2, rule = B36/S23\n2o$2o!";
        fullScreen = closed = false;
        std::filesystem::remove_all(folder.path / "emberlife");
    }
    Step running(const std::vector<std::string_view>& names) {
        return [this, names] { std::ranges::for_each(names, [this](std::string_view name) { run(name); }); };
    }
    Case asks(Request request, std::optional<Tab> tab = {}) {
        return {
            [=, this] { return state->request == request && state->preferences.tab == tab.value_or(Tab::Look); }};
    }
    Case leaves(
        const std::string& cells, const Step& before = [] {}) {
        return {[=, this] { return !bounds().empty() && alive() == cells; }, before};
    }
    Case chooses(ui::Tool tool) {
        return {[=, this] { return state->tool == tool; }, running({tool == ui::Tool::Move ? "draw" : "move"})};
    }
    Case nudges(Point way) {
        return {[=, this] { return bounds() == Box{-1, -1, 3, 3}.moved(way); }, running({"select all"})};
    }
    scene::Settings& settings() { return engine->settings(); }
    const world::Provenance& origin() const { return engine->simulation().provenance(); }
    std::string rule() const { return engine->simulation().spec().rule.name; }
    // Draws a pattern in an empty world, keeps it as a closing window does, and goes back to the glider.
    Step keeping(const std::vector<std::string>& drawings) {
        return [this, drawings] {
            for (const std::string& name : drawings) {
                startEmpty();
                stamp(name);
                must(editor::SceneKeeper(*editor).keepAll());
            }
            start({.pattern = must(openSource("glider")), .size = Extent{40, 40}});
        };
    }

    Cases fileCases();
    Cases editCases();
    Cases runCases();
    Cases viewCases();
};

EveryCommandTest::Cases EveryCommandTest::fileCases() {
    const Step withKeyframes = [this] {
        addKeyframe(0);
        addKeyframe(2);
    };
    return {
        {"new", {[this] {
             return bounds().empty() && engine->simulation().spec().edges == Edges::Grow &&
                    state->tool == ui::Tool::Draw;
         }}},
        {"open", asks(Request::Open)},
        {"open clipboard", {[this] { return rule() == "B36/S23" && alive() == "oo/oo"; }}},
        {"browse", asks(Request::SearchPatterns, Tab::Patterns)},
        {"add folder", asks(Request::AddFolder, Tab::Patterns)},
        {"last world", leaves("oo/oo", keeping({"block"}))},
        {"last drawing", leaves("oo/oo", keeping({"blinker", "block"}))},
        {"earlier drawing", leaves("ooo", keeping({"blinker", "block"}))},
        {"save", asks(Request::Save)},
        {"save raw", {[this] { return std::filesystem::exists(folder.path / "emberlife-40x40-gen0.raw"); }}},
        {"quit", {[this] { return closed; }}},
        {"open look", asks(Request::OpenLook)},
        {"record", asks(Request::Record)},
        {"film", asks(Request::Film)},
        {"title", asks(Request::Title, Tab::Record)},
        {"title picture", asks(Request::OpenTitle)},
        {"picture", asks(Request::Picture)},
        {"picture with panel", asks(Request::PictureWithInterface)},
        {"recording options", asks(Request::None, Tab::Record)},
        {"preview", {[this] { return engine->player().playing().has_value(); }, withKeyframes}},
        {"forget keyframes", {[this] { return keyframes() == 0; }, withKeyframes}},
    };
}

EveryCommandTest::Cases EveryCommandTest::editCases() {
    const auto copied = [this] { return clipboard.ends_with("rule = B3/S23:T40,40\nbo$2bo$3o!\n"); };
    return {
        {"undo", leaves(".o./..o/ooo", running({"clear"}))},
        {"redo", {[this] { return bounds().empty(); }, running({"clear", "undo"})}},
        {"cut", {[=, this] { return copied() && bounds().empty(); }}},
        {"copy", {copied}},
        {"paste", {[this] { return editor->hand && drawing(editor->hand->cells) == "oo/oo"; }}},
        {"clear", {[this] { return bounds().empty(); }}},
        {"randomise", {[this] { return std::abs(engine->simulation().census().population - 800) < 160; }}},
        {"select all", {[this] { return editor->selection() == bounds(); }}},
        {"move", chooses(ui::Tool::Move)},
        {"draw", chooses(ui::Tool::Draw)},
        {"erase", chooses(ui::Tool::Erase)},
        {"select", chooses(ui::Tool::Select)},
        {"larger brush", {[this] { return settings().edit.brush == 2; }}},
        {"smaller brush", {[this] { return settings().edit.brush == 4; }, [this] { settings().edit.brush = 8; }}},
        {"cancel", {[this] { return editor->selection().empty(); }, running({"select all"})}},
        {"turn", leaves("o../o.o/oo.", running({"select all"}))},
        {"flip x", leaves(".o./o../ooo", running({"select all"}))},
        {"flip y", leaves("ooo/..o/.o.", running({"select all"}))},
        {"step part", {[this] { return alive() == "o.o/.oo/.o." && generation() == 0; }, running({"select all"})}},
        {"nudge left", nudges({-1, 0})},
        {"nudge right", nudges({1, 0})},
        {"nudge up", nudges({0, -1})},
        {"nudge down", nudges({0, 1})},
        {"place", leaves("oo/oo", running({"clear", "paste"}))},
        {"put away", {[this] { return !editor->hand; }, running({"paste"})}},
    };
}

EveryCommandTest::Cases EveryCommandTest::runCases() {
    return {
        {"play", {[this] { return !settings().time.paused; }}},
        {"step", {[this] { return alive() == "o.o/.oo/.o." && generation() == 1; }}},
        {"step back", {[this] { return generation() == 1; }, running({"step", "step"})}},
        {"rewind", {[this] { return generation() == 0; }, running({"step", "step"})}},
        {"go to", asks(Request::GoTo)},
        {"cancel seek",
         {[this] { return !editor->seek(); }, [this] { must(editor->seekAhead(std::int64_t{1} << 40)); }}},
        {"faster", {[this] { return settings().time.speed == 30; }}},
        {"slower", {[this] { return settings().time.speed == 7.5; }}},
        {"unlimited", {[this] { return settings().time.unlimited; }}},
        {"reseed",
         {[this] { return origin().soup && origin().soup->seed >= 0; }, [this] { settings().world.seed = -1; }}},
        {"same seed",
         {[this] { return origin().soup && origin().soup->seed == 77; }, [this] { settings().world.seed = 77; }}},
        {"surprise", {[this] { return origin().soup && state->message.text.find(rule()) != std::string::npos; }}},
        {"restore world",
         {[this] {
              return bounds() == Box{-1, 0, 3, 3} && generation() == 1;
          },
          running({"step", "reseed", "step", "clear"})}},
        {"rule", asks(Request::Rule, Tab::World)},
        {"remove edges", {[this] { return engine->simulation().spec().edges == Edges::Grow; }}},
        {"census",
         {[this] { return state->census && (*state->census->result())->objects.at(0).name == "glider"; }}},
        {"plots", asks(Request::None, Tab::Analyse)},
    };
}

EveryCommandTest::Cases EveryCommandTest::viewCases() {
    const Step lookAway = [this] { settings().look.flat = {.span = 20, .x = 500}; };
    const Step onTeapot = [this] { settings().look.view = render::ViewKind::Teapot; };
    return {
        {"exact view", {[this] { return settings().look.view == render::ViewKind::Classic; }, onTeapot}},
        {"fit", {[this] { return inView().contains(bounds()); }, lookAway}},
        {"fit flat", {[this] { return settings().look.isFlat() && inView().contains(bounds()); }, onTeapot}},
        {"zoom in", {[this] { return settings().look.flat.span < 19; }, lookAway}},
        {"zoom out", {[this] { return settings().look.flat.span > 21; }, lookAway}},
        {"follow", {[this] { return settings().look.follow; }}},
        {"grid lines", {[this] { return !state->preferences.gridLines; }}},
        {"inspector", {[this] { return !state->preferences.inspectorShown; }}},
        {"panel", {[this] { return !state->interfaceShown; }}},
        {"full screen", {[this] { return fullScreen; }}},
        {"larger text", {[this] { return state->preferences.textScale > 1; }}},
        {"smaller text", {[this] { return state->preferences.textScale < 1; }}},
        {"find", asks(Request::Find)},
        {"search", asks(Request::SearchSettings, Tab::Settings)},
        {"keys", {[this] { return state->keysShown; }}},
        {"tour", {[this] { return engine->player().isTouring(); }}},
    };
}

TEST_F(EveryCommandTest, DoesWhatItSays) {
    Cases cases = fileCases();
    cases.merge(editCases());
    cases.merge(runCases());
    cases.merge(viewCases());
    EXPECT_EQ(cases.size(), ui::commands().size());
    for (const ui::Command& command : ui::commands()) {
        ASSERT_TRUE(cases.contains(command.name)) << command.name << " has no test";
        const Case& one = cases.at(command.name);
        startGlider();
        one.before();
        EXPECT_EQ(ui::whyNot(*state, command), "") << command.name;
        EXPECT_FALSE(one.outcome()) << command.name;
        ui::runCommand(*state, command);
        EXPECT_TRUE(one.outcome()) << command.name << ": " << state->message.text;
    }
}

TEST_F(EveryCommandTest, ThatCannotBeUsedSaysWhyAndChangesNothing) {
    startGlider();
    const std::uint64_t before = hash();
    std::vector<std::string_view> greyed;
    for (const ui::Command& command : ui::commands()) {
        const std::string why = ui::whyNot(*state, command);
        if (why.empty()) continue;
        greyed.push_back(command.name);
        run(command.name);
        EXPECT_EQ(std::tuple(state->message.text, hash()), std::tuple(why, before));
    }
    EXPECT_THAT(greyed, testing::UnorderedElementsAre("last world", "last drawing", "earlier drawing", "undo",
                                                      "redo", "turn", "flip x", "flip y", "step part", "place",
                                                      "put away", "step back", "cancel seek", "restore world",
                                                      "preview", "forget keyframes"));
}

}  // namespace
}  // namespace ember
