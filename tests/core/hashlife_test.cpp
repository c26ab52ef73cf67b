#include "core/files/macrocell.h"
#include "core/reference.h"
#include "core/stamp.h"
#include "hashlife/block_counter.h"
#include "hashlife/macrocell_nodes.h"
#include "hashlife/stepper.h"
#include "hashlife/tree_builder.h"
#include "hashlife/tree_reading.h"
#include "random_rules.h"

namespace ember::hashlife {
namespace {

constexpr std::size_t ampleBytes = std::size_t{64} << 20;

Tree treeAt(const CellGrid& cells, Point corner, const std::shared_ptr<NodeStore>& store) {
    TreeBuilder builder(store);
    builder.addBand({cells, corner});
    return builder.finish();
}

Tree treeOfText(std::string_view text, const std::shared_ptr<NodeStore>& store, Point corner = {}) {
    return treeOf(*must(patternOf(text)).cells, corner, store);
}

// Far from the origin as often as near it, and seldom in line with a tree's squares.
Point randomPlace(std::mt19937& random) {
    const int shift = random() % 2 == 0 ? 0 : 40;
    return {(std::int64_t{between(random, -999, 999)} << shift) + between(random, 0, 15),
            (std::int64_t{between(random, -999, 999)} << shift) + between(random, 0, 15)};
}

// The walls of the CPU's grid are too far off to matter.
void expectSameAsCpu(std::mt19937& random, const Rule& rule, std::size_t budget) {
    SCOPED_TRACE(rule.name);
    const int generations = between(random, 1, 45);
    const int first = between(random, 0, 3);
    const CellGrid patch = randomCells(random, {between(random, 1, 24), between(random, 1, 24)}, rule.states);
    const int border = generations + 1;
    CellGrid start({patch.size().width + 2 * border, patch.size().height + 2 * border}, patch.planes());
    overlay(patch, {border, border}, start);
    const CellGrid expected = stepOnCpu(start, rule, Edges::Dead, first, generations);

    Stepper stepper = must(Stepper::create(rule, budget));
    const Point corner = randomPlace(random);
    const int part = between(random, 0, generations);
    const Tree partWay = must(stepper.jump(treeAt(start, corner, stepper.store()), first, part));
    const Tree end = must(stepper.jump(partWay, first + part, generations - part));
    EXPECT_TRUE(end == treeAt(expected, corner, stepper.store()));
    EXPECT_EQ(drawing(bandOf(end, Box::at(corner, start.size()), start.planes()).cells), drawing(expected));
}

TEST(HashLife, StepsEveryFamilyOfRuleAsTheCpuLoopDoes) {
    std::mt19937 random(16);
    for (const char* name : {"B3/S23", "B36/S23", "B017/S1", "B0123478/S34678", "345/2/4", "/2/256"})
        expectSameAsCpu(random, ruleNamed(name), ampleBytes);
    for (int round = 0; round < 3; ++round) {
        expectSameAsCpu(random, randomTotalisticRule(random), ampleBytes);
        for (const Rule& rule : randomRulesOfOtherFamilies(random)) expectSameAsCpu(random, rule, ampleBytes);
    }
}

TEST(HashLife, StepsRandomRuleTablesAsTheCpuLoopDoes) {
    std::mt19937 random(19);
    int large = 0;
    for (int round = 0; round < 30; ++round) {
        const Rule rule = RandomTable(random, round % 10 == 0 ? 200 : between(random, 2, 9)).rule();
        large += rule.file()->diagram.branches() > 100 ? 1 : 0;
        expectSameAsCpu(random, rule, ampleBytes);
    }
    // Only a large diagram has its nodes skipped.
    EXPECT_THAT(large, testing::AllOf(testing::Gt(3), testing::Lt(27)));
    expectSameAsCpu(random, ruleNamed("WireWorld"), ampleBytes);
}

// LifeWiki gives the population of the settled acorn.
TEST(HashLife, ATightBudgetIsKeptAndChangesNoCell) {
    constexpr std::size_t tightBytes = 100'000;
    Stepper tight = must(Stepper::create(Rule::life(), tightBytes));
    Stepper ample = must(Stepper::create(Rule::life(), ampleBytes));
    const Tree acorn = treeOfText("bo$3bo$2o2b3o!", ample.store());
    const Tree expected = must(ample.jump(acorn, 0, 5206));
    EXPECT_EQ(expected.summary().population, 633);
    EXPECT_TRUE(must(tight.jump(acorn, 0, 5206)).copiedInto(ample.store()) == expected);
    EXPECT_LT(tight.store()->bytesHeld(), 3 * tightBytes);
    EXPECT_GT(ample.store()->bytesHeld(), 6 * tightBytes);
}

TEST(HashLife, AJumpThatIsInterruptedCanBeTakenUpAgain) {
    Stepper stepper = must(Stepper::create(Rule::life(), ampleBytes));
    const Tree start = treeOfText("b2o$2o$bo!", stepper.store());
    int interruptions = 0;
    for (;; ++interruptions) {
        ASSERT_LT(interruptions, 1000);
        int questions = 0;
        const Result<Tree> end = stepper.jump(start, 0, 1103, [&questions] { return ++questions < 2; });
        if (end.wasInterrupted()) continue;
        EXPECT_EQ(end->summary().population, 116);
        break;
    }
    EXPECT_GT(interruptions, 1);
}

TEST(HashLife, AGliderFliesToTheEndOfThePlaneAndNoFurther) {
    Stepper stepper = must(Stepper::create(Rule::life(), ampleBytes));
    constexpr std::int64_t cells = (std::int64_t{1} << 56) + 12345;
    Tree glider = must(stepper.jump(treeOfText("bo$2bo$3o!", stepper.store()), 0, 4 * cells));
    EXPECT_TRUE(glider == treeOfText("bo$2bo$3o!", stepper.store(), {cells, cells}));
    glider = treeOfText("bo$2bo$3o!", stepper.store(), {(std::int64_t{1} << 60) - 100, 0});
    EXPECT_THAT(errorOf(stepper.jump(glider, 0, 1000)), testing::HasSubstr("2^60"));
}

TEST(HashLife, CuttingAndJoiningLoseNothing) {
    std::mt19937 random(3);
    const auto store = std::make_shared<NodeStore>();
    for (int round = 0; round < 20; ++round) {
        const CellGrid cells = randomCells(random, {70, 50}, 5);
        const Point corner = randomPlace(random);
        const Box part{between(random, 0, 30), between(random, 0, 20), between(random, 1, 40),
                       between(random, 1, 30)};
        CellGrid inside(part.extent(), cells.planes());
        overlay(cells, Point{} - part.corner(), inside);
        const Tree whole = treeAt(cells, corner, store);
        const Tree cut = whole.inside(part.moved(corner));
        EXPECT_TRUE(cut == treeAt(inside, corner + part.corner(), store));
        EXPECT_TRUE(cut.joinedWith(whole.outside(part.moved(corner))) == whole);
        EXPECT_TRUE(whole.without(cut) == whole.outside(part.moved(corner)));
    }
}

TEST(HashLife, BlocksAreCountedAsAPlainLoopCountsThem) {
    std::mt19937 random(4);
    constexpr int states = 5;
    const auto store = std::make_shared<NodeStore>();
    const CellGrid now = randomCells(random, {128, 64}, states);
    const CellGrid before = randomCells(random, now.size(), states);
    const Point corner = middleOfTrees + Point{-64, 128};
    for (int level = 0; level <= 6; ++level) {
        const Extent blocks{128 >> level, 64 >> level};
        std::vector<BlockCounter::Texel> expected(blocks.area());
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 128; ++x) {
                const bool is = now.state(x, y) == 1;
                const bool was = before.state(x, y) == 1;
                BlockCounter::Texel& texel = expected[(y >> level) * blocks.width + (x >> level)];
                texel[0] += is ? 1 : 0;
                texel[1] += is && !was ? 1 : 0;
                texel[2] += was && !is ? 1 : 0;
                texel[3] += now.state(x, y) > 1 ? states - now.state(x, y) : 0;
            }
        }
        BlockCounter counter(treeAt(now, corner, store), treeAt(before, corner, store), ruleNamed("/2/5"));
        EXPECT_EQ(counter.countBlocks(corner, level, blocks), expected) << level;
    }
}

TEST(HashLife, AMacrocellFileReadsBackAsTheSameTree) {
    std::mt19937 random(5);
    for (const char* name : {"B3/S23", "345/2/4", "/2/256"}) {
        const Rule rule = ruleNamed(name);
        const auto store = std::make_shared<NodeStore>();
        const Tree tree =
            treeAt(randomCells(random, {40, 30}, rule.states), {-7, 3}, store)
                .joinedWith(treeAt(randomCells(random, {9, 9}, rule.states), {1LL << 50, -99}, store));
        const SavedWorld world{
            .spec = {.edges = Edges::Grow, .rule = rule, .generation = 77},
            .macrocellNodes = [&](const ByteSink& sink) { return writeMacrocellNodes(tree, rule.states, sink); }};
        const auto write = [&world](const ByteSink& sink) { return writeMacrocell(world, sink); };
        const Pattern read = must(patternOf(must(collect(write, 1 << 20, "the file"))));
        EXPECT_EQ(read.generation, 77);
        EXPECT_TRUE(treeOf(*read.cells, read.position.value_or(Point{}), store) == tree) << name;
    }
}

}  // namespace
}  // namespace ember::hashlife
