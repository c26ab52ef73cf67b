#include "core/reference.h"
#include "core/world_spec.h"
#include "random_rules.h"

namespace ember {
namespace {

using testing::HasSubstr;

TEST(LargerThanLifeRule, EveryNotationOfBoscosRuleIsTheSame) {
    const Rule bosco = ruleNamed("R5,C0,M1,S34..58,B34..45,NM");
    for (const char* text : {"bosco", "5,34,45,34,58", "r5, c2, m1, s34..58, b34..45, nm", "R5,C2,S33-57,B34-45",
                             "R5,C2,S33-40,41-57,B45,34-44,NM"})
        EXPECT_EQ(*ruleNamed(text).larger(), *bosco.larger()) << text;
    EXPECT_EQ(ruleNamed("R2,C2,S6-9,B7-8,NM").name, "R2,C0,M0,S6..9,B7..8,NM");
}

TEST(LargerThanLifeRule, ItsNameReadsAsTheSameRule) {
    std::mt19937 random(5);
    for (int round = 0; round < 200; ++round) {
        const Rule rule =
            randomRangeRule(random, between(random, 1, 500), "MNC"[round % 3], between(random, 2, 256));
        EXPECT_EQ(ruleNamed(rule.name), rule) << rule.name;
    }
}

// A circle has the cells that are less than range + 1/2 from its middle.
TEST(LargerThanLifeRule, NeighbourhoodsHaveTheirKnownSizes) {
    const auto cellsOfRule = [](const char* text) { return ruleNamed(text).larger()->cells(); };
    EXPECT_EQ(cellsOfRule("R2,C2,S,B,NM"), 25);
    EXPECT_EQ(cellsOfRule("R2,C2,S,B,NN"), 13);
    EXPECT_EQ(cellsOfRule("R2,C2,S,B,NC"), 21);
    EXPECT_EQ(cellsOfRule("R5,C2,S,B,NC"), 97);
    EXPECT_EQ(cellsOfRule("R500,C2,S,B,NM"), 1001 * 1001);
}

TEST(LargerThanLifeRule, AtRangeOneItIsLifeLike) {
    std::mt19937 random(2);
    for (const auto& [larger, small] : {std::pair{"R1,C0,M0,S2..3,B3..3,NM", "B3/S23"},
                                        {"R1,C4,S3-5,B2,NM", "345/2/4"},
                                        {"R1,C2,S0,2,B1,3,NN", "B13/S02V"}}) {
        const CellGrid cells = randomCells(random, {30, 20}, ruleNamed(small).states);
        EXPECT_EQ(stepOnCpu(cells, ruleNamed(larger), Edges::Wrap, 0, 9),
                  stepOnCpu(cells, ruleNamed(small), Edges::Wrap, 0, 9));
    }
}

TEST(LargerThanLifeRule, FaultsAreNamed) {
    for (const auto& [text, cause] : {std::pair{"R501,C0,M1,S1..2,B1..2,NM", "500"},
                                      {"R5,C257,M1,S1..2,B1..2,NM", "256"},
                                      {"R5,C0,M1,S1..122,B1..2,NM", "121"},
                                      {"R5,C0,M1,S9..3,B1..2,NM", "a count"},
                                      {"R5,C2,S1,B2,N+", "neighbourhoods"},
                                      {"R5,C2,S1", "reads like"},
                                      {"5,34,45", "five numbers"}})
        EXPECT_THAT(errorOf(parseRule(text)), HasSubstr(cause)) << text;
    const auto errorOfWorld = [](Extent size, Edges edges, const char* rule) {
        return errorOf(WorldSpec{Box::centred(size), edges, ruleNamed(rule)}.check());
    };
    EXPECT_THAT(errorOfWorld({9, 100}, Edges::Wrap, "bosco"), HasSubstr("at least 10 cells"));
    EXPECT_THAT(errorOfWorld({99, 99}, Edges::Tube, "bosco"), HasSubstr("tube"));
    EXPECT_THAT(errorOfWorld({99, 99}, Edges::Grow, "R2,C2,S1,B0-3"), HasSubstr("empty space"));
}

}  // namespace
}  // namespace ember
