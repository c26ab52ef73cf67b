#include <bit>
#include <set>

#include "core/rules/named_rules.h"
#include "support.h"

namespace ember {
namespace {

using testing::HasSubstr;

TEST(Rule, LifeIsBornOnThreeAndSurvivesOnTwoOrThree) {
    const Rule life = Rule::life();
    for (unsigned i = 0; i < neighbourhoods; ++i) {
        const int neighbours = std::popcount(i & ~centreBit);
        EXPECT_EQ(life.table()[i], neighbours == 3 || (neighbours == 2 && (i & centreBit) != 0));
    }
}

TEST(Rule, EverySpellingGivesTheCanonicalName) {
    for (const char* text :
         {"B3/S23", "S23/B3", "23/3", "B3S23", "s23b3", "B3/23", "23/B3", "b33/s32", " B3/S23 "}) {
        EXPECT_EQ(ruleNamed(text), Rule::life()) << text;
    }
    for (const char* text : {"B2/S", "/2", "B2"}) EXPECT_EQ(ruleNamed(text).name, "B2/S") << text;
    EXPECT_EQ(ruleNamed("23/36").name, "B36/S23");
    EXPECT_EQ(ruleNamed("S23").name, "B/S23");
    EXPECT_EQ(ruleNamed("/").name, "B/S");
}

TEST(Rule, NonsenseIsRefused) {
    for (const char* text :
         {"", "233", "B9/S", "B3_S23", "B3/B3", "S2/S3", "B3/S23x", "B3/S23:T1,2,3", "B3/S23:Q4"}) {
        EXPECT_THAT(errorOf(parseRule(text)), HasSubstr("rule '")) << text;
    }
}

TEST(Rule, GridSuffixes) {
    EXPECT_EQ(must(parseRule("23/3:t30,20")).text(), "B3/S23:T30,20");
    EXPECT_EQ(must(parseRule("B3/S23:P30")).text(), "B3/S23:P30,30");
    for (const char* text : {"B3/S23:", "B3/S23:T", "B3/S23:T0,0"})
        EXPECT_FALSE(must(parseRule(text)).grid) << text;
    for (const auto& [suffix, edges] : {std::pair{":K30*,20", "klein"},
                                        {":K30,20*+1", "klein-sideways+1"},
                                        {":T30+5,20", "wrap+5"},
                                        {":T30,20-3", "wrap-sideways-3"},
                                        {":C30,20", "cross"},
                                        {":S30", "sphere"},
                                        {":T0,68", "tube"},
                                        {":P68,0", "strip-sideways"}}) {
        const RuleSpec spec = must(parseRule(std::string("B3/S23") + suffix));
        EXPECT_EQ(spec.grid.value().text(), suffix);
        EXPECT_EQ(nameOf(spec.grid.value().edges), edges);
        EXPECT_EQ(must(parseEdges("edges", edges)), spec.grid.value().edges);
    }
    for (const auto& [suffix, cause] : {std::pair{":K30*,20*", "one twisted pair"},
                                        {":T30+1,20+1", "only one pair"},
                                        {":S30,20", "square"},
                                        {":K0,20*", "endless"},
                                        {":K31*+1,20", "even"},
                                        {":C30+1,20", "can have a shift"}})
        EXPECT_THAT(errorOf(parseRule(std::string("B3/S23") + suffix)), HasSubstr(cause));
    EXPECT_THAT(errorOf(parseRule("B3/S23:T131073,1")), HasSubstr("131072"));
}

TEST(Rule, OtherFamiliesHaveGollysNames) {
    for (const char* text :
         {"345/2/4", "B2/S345/4", "S345/B2/4", "B2/S345/C4", "b2/s345/g4", "g4b2s345", "StarWars", "star wars"}) {
        EXPECT_EQ(ruleNamed(text).name, "345/2/4") << text;
    }
    EXPECT_EQ(ruleNamed("B2cekin/S12").name, "B2-a/S12");
    EXPECT_EQ(ruleNamed("B2cek3i_S12cei").name, "B2cek3i/S12cei");
    EXPECT_EQ(ruleNamed("B2-3/S").name, "B23/S");
    EXPECT_EQ(ruleNamed("12/2/3h").name, "12/2/3H");
    EXPECT_EQ(ruleNamed("B36 / S23").name, "B36/S23");
    const std::string life =
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    EXPECT_EQ(ruleNamed(life + "==").table(), Rule::life().table());
    EXPECT_EQ(ruleNamed(life + "/3").states, 3);
    EXPECT_EQ(ruleNamed("MAPAAAA/3").states, 2) << "that slash is base64";
}

TEST(Rule, UnsupportedRulesAreRefusedByName) {
    for (const auto& [text, cause] :
         std::vector<std::pair<const char*, const char*>>{{"W23", "even number"},
                                                          {"Banks-I", "Banks-I.rule is not in"},
                                                          {"JvN29", "29-state"},
                                                          {"B4/S12L", "triangular"},
                                                          {"23/03/3", "B0"},
                                                          {"23/3/257", "256 states"},
                                                          {"B1a/S", "no class 1a"},
                                                          {"B0c/S", "no class 0c"},
                                                          {"B2a-c/S", "'-'"},
                                                          {"B5/S1V", "0 to 4"},
                                                          {"B2a/SH", "neither V nor H"},
                                                          {"MAPabc", "base64"}}) {
        EXPECT_THAT(errorOf(parseRule(text)), HasSubstr(cause)) << text;
    }
}

TEST(Rule, NamedRulesAreCanonicalAndCoverTheClassics) {
    std::set<std::string> names;
    for (const NamedRule& named : namedRules()) {
        EXPECT_EQ(ruleNamed(named.name).name, named.rule);
        names.emplace(named.rule);
    }
    for (const char* text : {"/3", "5678/35678", "1357/1357", "1358/357", "23/3", "23/36", "235678/3678", "245/368",
                             "34/34", "51/346", "16/6"}) {
        EXPECT_TRUE(names.contains(ruleNamed(text).name)) << text;
    }
}

TEST(Rule, NamesOfRandomRulesReadBack) {
    std::mt19937 random(5);
    for (int round = 0; round < 5; ++round) {
        for (const Rule& rule : randomRulesOfOtherFamilies(random)) EXPECT_EQ(ruleNamed(rule.name), rule);
    }
}

}  // namespace
}  // namespace ember
