#include <fmt/ranges.h>

#include <numeric>

#include "core/reference.h"
#include "random_rules.h"

namespace ember {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view smallTable =
    "@RULE Small\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
    "var a={1,2}\n0,a,0,0,0,a\n1,0,0,0,0,2\n";

Result<SharedRuleFile> ruleFileOf(std::string_view text) {
    return readRuleFile(text, {.file = "mine.rule"});
}

TEST(RuleTable, ItsTreeGivesTheResultOfTheFirstTransitionThatMatches) {
    std::mt19937 random(19);
    int changes = 0;
    for (int round = 0; round < 120; ++round) {
        const int states = round % 10 == 0 ? 256 : between(random, 2, 6);
        const RandomTable table(random, states);
        const RuleTree tree = table.rule().file()->tree;
        for (int trial = 0; trial < 100; ++trial) {
            const CellGrid cells = randomCells(random, {static_cast<int>(tree.cells.size()), 1}, states);
            std::vector<int> around(tree.cells.size());
            for (int i = 0; i < std::ssize(around); ++i) around[i] = cells.state(i, 0);
            const int next = tree.nextState(
                [&](Point cell) { return around[std::ranges::find(tree.cells, cell) - tree.cells.begin()]; });
            ASSERT_THAT(table.nextStates(around), testing::Contains(next))
                << table.text << fmt::format("{}", around);
            changes += next != around[0] ? 1 : 0;
        }
    }
    EXPECT_GT(changes, 1500);
}

TEST(RuleTable, AFileAsPeopleSaveItIsTheSameRule) {
    const RuleTree clean = must(ruleFileOf(smallTable))->tree;
    const std::string untidy =
        "\xEF\xBB\xBFMy own rule\r\n\r\n@rule Small\r\nIt gr\xADows.\r\n@Table\r\n N_States: 3 # three\r\n\r\n"
        "Neighbourhood: VonNeumann\r\nSymmetries: Rotate4\r\nVar a = { 1, 2 }\r\n0 a 0 0 0 a\r\n100002\r\n"
        "@ICONS\r\nXPM";
    const SharedRuleFile file = must(ruleFileOf(untidy));
    EXPECT_EQ(file->name, "Small");
    EXPECT_EQ(file->tree.children, clean.children);
    // A scene carries this text.
    EXPECT_EQ(must(ruleFileOf(file->text))->text, file->text);
}

TEST(RuleTable, ReadsColoursAndNames) {
    const std::string text = std::string(smallTable) + "@COLORS\n0 0 0 0 0 200\n0 1 2 3 dark\n@NAMES\n2 old cell\n";
    const SharedRuleFile file = must(ruleFileOf(text));
    EXPECT_THAT(file->colours, testing::ElementsAre(0x010203, 0x000000, 0x0000c8));
    EXPECT_THAT(file->stateNames, testing::ElementsAre("", "", "old cell"));
}

TEST(RuleTable, StatesThatOnlyIconsTellApartGetColoursOfTheirOwn) {
    const std::string text = std::string(smallTable) + "@COLOURS\n1 0 0 0\n2 0 0 0\n";
    EXPECT_THAT(must(ruleFileOf(text))->colours, testing::Each(0U));
    const SharedRuleFile file = must(ruleFileOf(text + "@ICONS\ncircles\n"));
    EXPECT_EQ(std::set(file->colours.begin(), file->colours.end()).size(), 3U);
    EXPECT_EQ(must(ruleFileOf(file->text))->colours, file->colours);
}

TEST(RuleTable, ReadsATree) {
    // Each cell takes the state of its northern neighbour, which a walk looks at first.
    const Rule rule =
        Rule::of(must(ruleFileOf("@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n"
                                 "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n")));
    EXPECT_EQ(drawing(stepOnCpu(cellsOf(must(patternOf("2o$bo$o!"))), rule, Edges::Wrap, 0, 1)), "o./oo/.o");
}

TEST(RuleTable, AFaultIsNamedWithItsFileAndLine) {
    const std::string table(smallTable);
    const std::string tree = "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n";
    for (const auto& [text, place, cause] : std::vector<std::array<std::string, 3>>{
             {table + "0,1,0,0,1\n", "mine.rule:9:", "needs 6 entries"},
             {table + "\n0,1,0,0,3,1\n", "mine.rule:10:", "no state from 0 to 2"},
             {table + "0,b,0,0,0,1\n", "mine.rule:9:", "no variable"},
             {table + "0,1,1,0,0,a\n", "mine.rule:9:", "must also be an input"},
             {table + "symmetries:rotate8\n", "mine.rule:9:", "rotate4reflect"},
             {"@RULE T\n@TABLE\nn_states:257\n", "mine.rule:3:", "256"},
             {"@RULE T\n@TABLE\nn_states:2\nneighborhood:Margolus\n", "mine.rule:4:", "vonNeumann"},
             {"@RULE T\n@TABLE\n0,0,0,1\n", "mine.rule:3:", "lacks n_states"},
             {"@RULE T\nNothing more.\n", "mine.rule:1:", "neither"},
             {tree + "1 0 2\n", "mine.rule:6:", "not a state"},
             {tree + "1 0 1\n2 0 1\n", "mine.rule:7:", "not an earlier node"},
             {tree + "1 0 1\n2 0 0\n", "mine.rule:7:", "level 5"}}) {
        EXPECT_THAT(errorOf(ruleFileOf(text)), AllOf(HasSubstr(place), HasSubstr(cause))) << text;
    }
}

TEST(RuleTable, OneThatWouldExpandPastTheLimitsIsRefused) {
    std::vector<int> every(256);
    std::iota(every.begin(), every.end(), 0);
    const std::string start = fmt::format(
        "@RULE Huge\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\nvar a={{{}}}\n"
        "var b={{a}}\nvar c={{a}}\nvar d={{a}}\n",
        fmt::join(every, ","));
    EXPECT_THAT(errorOf(ruleFileOf(start + "0,a,a,b,b,c,c,d,d,1\n")),
                AllOf(HasSubstr("mine.rule:10:"), HasSubstr("more than 500000 transitions")));

    // Few transitions, of which almost any subset can still match after some cells have been looked at.
    std::mt19937 random(1);
    std::string intricate = "@RULE Huge\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\n";
    for (int transition = 0; transition < 60; ++transition) {
        for (int cell = 0; cell < 9; ++cell) {
            std::shuffle(every.begin(), every.end(), random);
            intricate += fmt::format("var v{}={{{}}}\n", cell, fmt::join(std::span(every).first(200), ","));
        }
        intricate += fmt::format("v0,v1,v2,v3,v4,v5,v6,v7,v8,{}\n", transition);
    }
    EXPECT_THAT(errorOf(ruleFileOf(intricate)), HasSubstr("too intricate"));
    EXPECT_THAT(
        errorOf(ruleFileOf("@RULE Long\n" + std::string(3'000'000, 'x') + "\n" + std::string(3'000'000, 'x'))),
        HasSubstr("at most"));
}

// Langton's ant starts its highway after about 10,000 steps. It then moves two cells each way in every 104.
TEST(RuleTable, TheBuiltInAntBuildsItsHighway) {
    const RuleTree tree = ruleNamed("langtons-ant").file()->tree;
    std::map<std::pair<std::int64_t, std::int64_t>, int> cells{{{0, 0}, 2}};
    Point ant;
    const auto walk = [&](int steps) {
        for (; steps > 0; --steps) {
            std::vector<std::pair<Point, int>> changes;
            for (const Point near : tree.cells) {
                const Point at = ant + near;
                changes.emplace_back(at, tree.nextState([&](Point to) {
                    return cells[{at.x + to.x, at.y + to.y}];
                }));
            }
            for (const auto& [at, state] : changes) {
                cells[{at.x, at.y}] = state;
                if (state > 1) ant = at;
            }
        }
        return ant;
    };
    const Point start = walk(10'500);
    const Point way = walk(1040) - start;
    EXPECT_EQ(std::abs(way.x), 20);
    EXPECT_EQ(std::abs(way.y), 20);
}

}  // namespace
}  // namespace ember
