// Moving, turning and stepping the selection and the pattern in hand, and what is said of the outcome.
#include <set>
#include <thread>

#include "core/stamp.h"
#include "editor/forecast.h"
#include "gpu/command_test.h"
#include "world/objects/grid_census.h"

namespace ember {
namespace {

using testing::HasSubstr;

class ArrangingTest : public CommandTest {
protected:
    using CellSet = std::set<std::pair<std::int64_t, std::int64_t>>;

    void startWith(std::string_view text, Edges edges, Extent size = {64, 64}, const char* kernel = "packed") {
        start({.pattern = must(patternOf(text)), .size = size, .edges = edges},
              {{"world.kernel", kernel}, {"time.paused", "true"}});
    }
    void placeAt(std::string_view text, Point middle) {
        must(editor->pickUp(must(patternOf(text))));
        editor->hand->middle = middle;
        must(editor->placeHand());
        editor->hand.reset();
    }
    CellSet liveCells() const {
        CellSet cells;
        if (bounds().empty()) return cells;
        visitRunsOf(must(world::cellsIn(engine->simulation(), bounds())).cells, bounds().corner(),
                    [&](Point start, int length, int /*state*/) {
                        for (int x = 0; x < length; ++x) cells.emplace(start.x + x, start.y);
                    });
        return cells;
    }
    static std::map<std::string, std::int64_t> countsOf(const world::ObjectCensus& census) {
        std::map<std::string, std::int64_t> counts;
        for (const world::ObjectCount& object : census.objects) counts[object.name] = object.count;
        return counts;
    }
    world::ObjectCensus forecast() {
        editor::Forecast question;
        wait(0);
        const editor::CensusJob* job = question.update(*editor);
        while (job->result() == nullptr) std::this_thread::yield();
        return must(*job->result());
    }

    static constexpr std::string_view nothing = "x = 0, y = 0\n!";
    static constexpr std::string_view glider = "bo$2bo$3o!";
};

TEST_F(ArrangingTest, MovedCellsPassOverOthersAndLeaveThemAsTheyWere) {
    std::mt19937 random(3);
    for (const auto& [edges, kernel] :
         {std::pair(Edges::Wrap, "packed"), {Edges::Grow, "packed"}, {Edges::Grow, "hashlife"}}) {
        startWith(nothing, edges, {24, 20}, kernel);
        editor->select({-12, -10, 24, 20});
        must(editor->randomise(random()));
        const Box box{-3, -2, 7, 5};
        CellSet still;
        CellSet moving;
        for (const auto& [x, y] : liveCells()) (box.contains({x, y, 1, 1}) ? moving : still).emplace(x, y);
        const CellSet first = liveCells();
        editor->select(box);

        Point total;
        for (int move = 0; move < 12; ++move) {
            const Point way{between(random, -9, 9), between(random, -9, 9)};
            must(editor->rearrangeSelection(editor::moveBy(way)));
            total = total + way;
            CellSet expected = still;
            for (const auto& [x, y] : moving) {
                const Point to = Point{x, y} + total;
                edges == Edges::Wrap ? expected.emplace(floorMod(to.x + 12, 24) - 12, floorMod(to.y + 10, 20) - 10)
                                     : expected.emplace(to.x, to.y);
            }
            ASSERT_EQ(liveCells(), expected) << nameOf(edges) << " " << kernel << ", move " << move;
        }
        for (int move = 0; move < 12; ++move) run("undo");
        EXPECT_EQ(std::tuple(liveCells(), editor->selection()), std::tuple(first, box));
    }
}

TEST_F(ArrangingTest, FloatingCellsStayApartThroughUndoRedoCopyAndCut) {
    const auto moveOntoBlock = [this] {
        startWith("bo$2bo2b2o$3o2b2o!", Edges::Grow);
        editor->select(Box::at(bounds().corner(), {3, 3}));
        for (int i = 0; i < 4; ++i) run("nudge right");
    };
    moveOntoBlock();
    for (const char* command : {"undo", "undo", "redo", "nudge left", "nudge left", "nudge left"}) run(command);
    EXPECT_EQ(alive(), ".o...../..o..oo/ooo..oo");

    moveOntoBlock();
    run("cut");
    EXPECT_THAT(clipboard, testing::EndsWith("bo$2bo$3o!\n"));
    EXPECT_EQ(alive(), "oo/oo");
    for (const char* command : {"undo", "nudge left", "nudge left", "nudge left", "nudge left"}) run(command);
    EXPECT_EQ(alive(), ".o...../..o..oo/ooo..oo");
}

TEST_F(ArrangingTest, FourTurnsOrTwoFlipsBringASelectionBack) {
    startWith("5o$o$2bo!", Edges::Grow);
    for (const Box box : {Box{-2, -1, 5, 3}, Box{-2, -1, 6, 3}, Box{-9, -3, 13, 6}}) {
        for (const auto& [command, times] : {std::pair("turn", 4), {"flip x", 2}, {"flip y", 2}}) {
            const CellSet before = liveCells();
            editor->select(box);
            for (int i = 1; i <= times; ++i) {
                run(command);
                EXPECT_EQ(liveCells() == before, i == times) << command;
            }
            EXPECT_EQ(editor->selection(), box);
        }
    }
}

TEST_F(ArrangingTest, AMoveThroughAWallIsRefusedAndLosesNothing) {
    startWith(glider, Edges::Dead, {5, 5});
    run("select all");
    run("nudge left");
    const CellSet atWall = liveCells();
    run("nudge left");
    EXPECT_THAT(state->message.text, HasSubstr("does not fit"));
    EXPECT_EQ(liveCells(), atWall);
}

TEST_F(ArrangingTest, APartSteppedAloneIsWhatTheKernelMakesOfIt) {
    for (const char* rule : {"B3/S23", "B2/S34H", "345/2/4", "B3-j/S234w", "B0123478/S34678"}) {
        const std::string text = fmt::format("x = 5, y = 4, rule = {}\nb3o$5o$2ob2o$b3o!", rule);
        startWith(text, Edges::Grow);
        must(editor->goTo(5));
        must(editor->finishSeek());
        const auto expected = std::tuple(alive(), bounds());

        startWith(text, Edges::Grow);
        const Point middle = bounds().centre();
        run("select all");
        for (int i = 0; i < 5; ++i) run("step part");
        EXPECT_EQ(std::tuple(alive(), bounds()), expected) << rule;
        EXPECT_EQ(generation(), 0);

        editor->select({});
        run("clear");
        must(editor->pickUp(must(patternOf(text))));
        editor->hand->middle = middle;
        for (int i = 0; i < 5; ++i) run("step part");
        run("place");
        EXPECT_EQ(std::tuple(alive(), bounds()), expected) << rule;
    }
}

TEST_F(ArrangingTest, WhatCannotBeSteppedAloneIsLeftAsItIs) {
    startWith("x = 3, y = 1, rule = B017/S01\n3o!", Edges::Wrap);
    run("select all");
    run("step part");
    EXPECT_THAT(state->message.text, HasSubstr("flips"));
    EXPECT_EQ(alive(), "ooo");

    startWith(nothing, Edges::Grow);
    must(editor->pickUp(must(patternOf("2o!"))));
    run("step part");
    EXPECT_THAT(state->message.text, HasSubstr("die out"));
    EXPECT_EQ(drawing(editor->hand->cells), "oo");
}

TEST_F(ArrangingTest, TheForecastIsWhatRunningTheWorldGives) {
    int kinds = 0;
    for (int y = -3; y <= 3; ++y) {
        startWith(glider, Edges::Grow);
        must(editor->pickUp(must(patternOf("bo$o$3o!"))));
        editor->hand->middle = {9, y};
        const world::ObjectCensus foretold = forecast();
        must(editor->placeHand());
        must(editor->goTo(2000));
        must(editor->finishSeek());

        std::int64_t population = 0;
        // Each of these objects has as many cells in every phase.
        for (const world::ObjectCount& object : foretold.objects)
            population +=
                object.count * std::ranges::count(drawing(cellsOf(must(openSource(object.apgcode)))), 'o');
        EXPECT_EQ(engine->simulation().census().population, population) << y;
        kinds += static_cast<int>(foretold.objects.size());
    }
    EXPECT_GT(kinds, 3);
}

TEST(PatternInHand, StepsInPlaceAtALongRange) {
    const CellBand band{.cells = cellsOf(must(patternOf("o!"))), .corner = {10, 20}};
    const CellBand next = must(editor::steppedAlone(band, ruleNamed("R2,C2,S,B1,NN")));
    EXPECT_EQ(drawing(next.cells), "..o../.ooo./oo.oo/.ooo./..o..");
    EXPECT_EQ(next.corner, (Point{8, 18}));
    EXPECT_THAT(errorOf(editor::steppedAlone(band, ruleNamed("R500,C2,S,B1"))), testing::HasSubstr("too large"));
}

// LifeWiki: the pi-heptomino settles at generation 173 into six blocks, five blinkers and two ponds.
TEST_F(ArrangingTest, ACensusOfATorusIsTheSameWhereverItsSeamLies) {
    std::mt19937 random(5);
    for (int i = 0; i < 6; ++i) {
        startWith(nothing, Edges::Wrap, {70, 67});
        placeAt("3o$obo$obo!", {between(random, 15, 55), between(random, 15, 55)});
        const world::ObjectCensus census = must(world::countObjectsOnGrid(engine->simulation(), 1000));
        EXPECT_EQ(std::tuple(census.lifespan, census.otherCells, generation()), std::tuple(173, 0, 0));
        EXPECT_THAT(countsOf(census),
                    testing::ElementsAre(std::pair("blinker", 5), std::pair("block", 6), std::pair("pond", 2)));
    }
}

TEST_F(ArrangingTest, ACensusOfATorusFindsSpaceshipsBesideTheAsh) {
    for (const auto& [text, ship] :
         {std::pair("bo10b2o$2bo9b2o$3o!", "glider"), {"bo2bo$o$o3bo$4o8$2o$2o!", "lightweight spaceship"}}) {
        startWith(text, Edges::Wrap, {32, 32});
        for (int i = 0; i < 8; ++i) {
            must(editor->goTo(generation() + 17));
            const world::ObjectCensus census = must(world::countObjectsOnGrid(engine->simulation(), 1000));
            EXPECT_THAT(countsOf(census), testing::ElementsAre(std::pair("block", 1), std::pair(ship, 1)));
            EXPECT_EQ(census.otherCells, 0);
        }
    }
}

TEST_F(ArrangingTest, ACensusNamesNothingThatOnlyTheGridKeepsAlive) {
    // Two rows that run right round the torus, with an empty one beside each, are a still life there alone.
    startWith(nothing, Edges::Wrap, {3, 12});
    placeAt("3o2$3o2$3o2$3o2$3o2$3o!", {0, 0});
    const world::ObjectCensus stripes = must(world::countObjectsOnGrid(engine->simulation(), 100));
    EXPECT_EQ(std::tuple(stripes.objects.size(), stripes.otherCells), std::tuple(0, 18));

    startWith("3o$obo$obo!", Edges::Dead);
    EXPECT_THAT(errorOf(world::countObjectsOnGrid(engine->simulation(), 20)),
                HasSubstr("does not repeat within 20"));
}

TEST_F(ArrangingTest, ACopyNamesItsGridOnlyIfTheCellsDependOnIt) {
    const auto copiedRule = [this] { return must(patternOf(must(editor->copy()))).rule; };
    start({});
    EXPECT_EQ(copiedRule(), "B3/S23:T1024,1024");
    run("clear");
    placeAt(glider, {});
    EXPECT_EQ(copiedRule(), "B3/S23");
    placeAt(glider, {512, 0});
    EXPECT_EQ(copiedRule(), "B3/S23:T1024,1024");
    startWith(glider, Edges::Wrap, {20, 20});
    EXPECT_EQ(copiedRule(), "B3/S23:T20,20");
    start({.pattern = must(patternOf("x = 3, y = 3, rule = B3/S23:T1024,1024\nbo$2bo$3o!"))});
    EXPECT_EQ(copiedRule(), "B3/S23:T1024,1024");
}

}  // namespace
}  // namespace ember
