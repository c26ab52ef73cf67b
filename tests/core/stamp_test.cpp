#include "core/stamp.h"

#include "core/reference.h"
#include "core/rules/rule_counts.h"
#include "core/rules/surprise.h"
#include "core/text.h"
#include "support.h"

namespace ember {
namespace {

TEST(Stamp, TurnsAndFlips) {
    const CellGrid hook = must(stampOf(*must(patternOf("x = 3, y = 2\n2AB$A!")).cells));
    EXPECT_EQ(drawing(turnedClockwise(hook)), "oo/.o/.2");
    EXPECT_EQ(drawing(flippedLeftRight(hook)), "2oo/..o");
    EXPECT_EQ(drawing(flippedTopBottom(hook)), "o../oo2");
    EXPECT_EQ(drawing(discOf(1)), "o");
    EXPECT_EQ(drawing(discOf(4)), ".oo./oooo/oooo/.oo.");
}

TEST(Stamp, OverlayEqualsAPlainLoop) {
    std::mt19937 random(2);
    for (int trial = 0; trial < 50; ++trial) {
        const CellGrid stamp = randomCells(random, {between(random, 1, 300), between(random, 1, 6)}, 5);
        CellGrid onto = randomCells(random, {between(random, 1, 300), 5}, 5);
        CellGrid expected = onto;
        const int left = between(random, -200, 200);
        const int top = between(random, -3, 3);
        for (int y = std::max(top, 0); y < std::min(top + stamp.size().height, 5); ++y) {
            for (int x = std::max(left, 0); x < std::min(left + stamp.size().width, onto.size().width); ++x) {
                if (const int state = stamp.state(x - left, y - top)) expected.set(x, y, state);
            }
        }
        overlay(stamp, {left, top}, onto);
        ASSERT_EQ(drawing(onto), drawing(expected));
    }
}

TEST(RuleCounts, SwitchesKeepTheRestOfTheRule) {
    for (const auto& [before, after] : {std::pair("B3/S23", "B34/S23"),
                                        {"B2/S34H", "B24/S34H"},
                                        {"345/2/4", "345/24/4"},
                                        {"1/2/5V", "1/24/5V"}}) {
        RuleCounts counts = RuleCounts::of(ruleNamed(before)).value_or(RuleCounts{});
        counts.birth[4] = true;
        EXPECT_EQ(ruleNamed(counts.text()), ruleNamed(after));
    }
    EXPECT_FALSE(RuleCounts::of(ruleNamed("B2-a/S12")));
}

// How many cells of a soup that has run for 120 generations are different `later` generations on.
int cellsThatChange(const Rule& rule, int side, int later, std::mt19937& random) {
    CellGrid soup({side, side});
    for (int i = 0; i < side * side; ++i) soup.set(i % side, i / side, random() % 10 < 4 ? 1 : 0);
    const CellGrid before = stepOnCpu(soup, rule, Edges::Wrap, 0, 120);
    const CellGrid after = stepOnCpu(before, rule, Edges::Wrap, 0, later);
    int changed = 0;
    for (int i = 0; i < side * side; ++i)
        changed += before.state(i % side, i / side) ^ after.state(i % side, i / side);
    return changed;
}

TEST(Surprise, TheRuleStillSimmersOnAnotherSoup) {
    std::mt19937 random(1);
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const Rule rule = surprisingRule(seed);
        EXPECT_THAT(cellsThatChange(rule, 96, 2, random), testing::AllOf(testing::Gt(90), testing::Lt(2700)))
            << rule.name;
    }
}

TEST(Surprise, NoRuleMakesMostCellsFlicker) {
    std::mt19937 random(2);
    // Each of these seeds first comes upon a rule that flickers, such as B3457/S8.
    for (const std::uint64_t seed : {5, 16, 26, 35}) {
        const Rule rule = surprisingRule(seed);
        EXPECT_LT(cellsThatChange(rule, 64, 1, random), 64 * 64 / 3) << rule.name;
    }
}

}  // namespace
}  // namespace ember
