// Larger than Life, rule tables and every kind of edge, against the CPU's plain loop.
#include "core/stamp.h"
#include "gpu/kernel_test.h"
#include "random_rules.h"
#include "sim/kernels/range_kernel.h"

namespace ember {
namespace {

constexpr std::array<Edges, 8> twistedEdges{{{Edges::Klein},
                                             {Edges::Klein, true},
                                             {Edges::Klein, false, 1},
                                             {Edges::Klein, true, 1},
                                             {Edges::Cross},
                                             {Edges::Sphere},
                                             {Edges::Wrap, false, 7},
                                             {Edges::Wrap, true, -150}}};

class RuleFamilies : public KernelTest {
protected:
    void expectExactBy(sim::KernelKind kind, const Rule& rule, Extent size, Edges edges,
                       const std::vector<int>& counts) {
        size = sizeToSuit(edges, size);
        const sim::KernelOptions options{.shapes = shapesNamed("strip-1x2x5"), .alwaysDeepest = true};
        kernel_ = sim::makeKernelFor({Box::centred(size), edges, rule}, device(), kind, options);
        expectExact(rule, size, edges, counts);
    }

    Extent randomSize(int least, int most) {
        return {between(random_, least, most), between(random_, least, least + 40)};
    }
};

TEST_F(RuleFamilies, RangeKernelInStripsOfEveryHeight) {
    for (const char shape : {'M', 'N', 'C'}) {
        const int range = between(random_, 1, 9);
        const Rule rule = randomRangeRule(random_, range, shape, shape == 'N' ? between(random_, 3, 256) : 2);
        // Strips that are lower than the neighbourhood need a scan, and the others do not.
        for (const int stripRows : {1, 2 * range - 1, 2 * range, 50}) {
            kernel_ = std::make_unique<sim::RangeKernel>(device(), stripRows);
            expectExact(rule, {2 * range, 2 * range}, Edges::Dead, {1, 2});
            expectExact(rule, randomSize(2 * range, 300), Edges::Dead, {3});
            expectExact(rule, {128, 2 * range}, Edges::Wrap, {1, 2});
            expectExact(rule, {256, between(random_, 2 * range, 50)}, Edges::Wrap, {0, 3});
        }
    }
}

TEST_F(RuleFamilies, RangesThatReachPastAWord) {
    for (const auto& [range, shape] : {std::pair{64, 'M'}, {127, 'M'}, {128, 'M'}, {131, 'C'}, {70, 'N'}}) {
        const Rule rule = randomRangeRule(random_, range, shape);
        expectExactBy(sim::KernelKind::Range, rule, {128 * ceilDiv(range, 64), 2 * range}, Edges::Wrap, {1});
    }
}

// The plain loop is too slow at this range, but each cell's count here follows from where it is.
TEST_F(RuleFamilies, TheLongestRange) {
    const Rule rule = ruleNamed("R500,C2,S0-999999,B2,NM");
    CellGrid cells({1300, 1100}, 1);
    cells.set(300, 700, 1);
    cells.set(1000, 150, 1);
    CellGrid expected = cells;
    for (int y = 700 - 500; y <= 150 + 500; ++y) {
        for (int x = 1000 - 500; x <= 300 + 500; ++x) expected.set(x, y, 1);
    }
    sim::World world = worldOf(cells, rule, Edges::Dead);
    sim::RangeKernel kernel(device());
    must(kernel.prepare(world, 1));
    kernel.advance(world, 1);
    EXPECT_TRUE(download(world.current()) == expected);
}

TEST_F(RuleFamilies, LargerThanLifeOnEveryKindOfEdge) {
    const Rule rule = randomRangeRule(random_, 3, 'C', 3);
    for (const Edges edges : twistedEdges) {
        expectExactBy(sim::KernelKind::Range, rule, randomSize(6, 70), edges, {1, 45});
        expectExactBy(sim::KernelKind::Range, rule, {128, 6}, edges, {4});
    }
    expectExactBy(sim::KernelKind::Range, rule, {131, 20}, Edges::Wrap, {21, 22});
}

TEST_F(RuleFamilies, RandomTablesByGatesAndByLookUp) {
    int byGates = 0;
    for (int round = 0; round < 14; ++round) {
        const Rule rule = RandomTable(random_, round % 7 == 0 ? 256 : between(random_, 2, 4)).rule();
        SCOPED_TRACE(rule.file()->text);
        const Edges edges = round % 3 == 0 ? twistedEdges[round % 8] : round % 3 == 1 ? Edges::Wrap : Edges::Dead;
        expectExactBy(sim::KernelKind::Classic, rule, randomSize(1, 150), edges, {1, 6});
        if (sim::kernelFor(rule, sim::KernelKind::Tiled) != sim::KernelKind::Packed) continue;
        expectExactBy(sim::KernelKind::Packed, rule, randomSize(1, 150), edges, {1, 6});
        ++byGates;
    }
    EXPECT_GT(byGates, 4);
}

TEST_F(RuleFamilies, LifeLikeRulesOnTwistedEdges) {
    using enum sim::KernelKind;
    for (const Edges edges : twistedEdges) {
        // The first rule never settles, and one halo serves it for many generations. The second tells left from
        // right.
        expectExactBy(Tiled, ruleNamed("B1357/S02468"), randomSize(1, 60), edges, {1, 129, 0, 260});
        expectExactBy(Packed, ruleNamed("B1357/S02468"), {1, 1}, edges, {5});
        expectExactBy(Packed, ruleNamed("B13/S024H"), randomSize(2, 140), edges, {7});
        expectExactBy(Classic, ruleNamed("345/2/4"), {130, 9}, edges, {7});
        expectExactBy(Packed, ruleNamed("B017/S1"), randomSize(2, 40), edges, {3, 4});
    }
}

// The CPU's grid is so large, in each direction that grows, that its walls are never reached.
TEST_F(RuleFamilies, GrowingGrids) {
    const Rule table = ruleNamed("WireWorld");
    const std::vector<std::pair<Rule, Edges>> worlds{{ruleNamed("R4,C3,S2-30,B1-3,NC"), Edges::Grow},
                                                     {ruleNamed("R9,C2,S,B1-40,NM"), Edges::Grow},
                                                     {RandomTable(random_, 4).rule(), Edges::Grow},
                                                     {ruleNamed("W30"), Edges::Grow},
                                                     {table, Edges::Tube},
                                                     {ruleNamed("B1/S1"), Edges::Tube},
                                                     {ruleNamed("B1/S1"), {Edges::Tube, true}},
                                                     {ruleNamed("/12/3"), Edges::Strip},
                                                     {ruleNamed("B1/S1"), {Edges::Strip, true}}};
    for (const auto& [rule, edges] : worlds) {
        SCOPED_TRACE(rule.name + " " + nameOf(edges));
        const int generations = (edges == Edges::Grow ? 110 : 300) / rule.range();
        const int side = 2 * generations * rule.range() + 30;
        const Box box = Box::centred({edges.growing().across ? side : 21, edges.growing().down ? side : 14});
        world::Simulation simulation = simulationOf(
            {.rule = RuleSpec{rule}, .size = Extent{21, 14}, .edges = edges}, {world::KernelKind::Packed});
        const auto cellsNow = [&, planes = planesFor(rule.states)] {
            const CellBand band = must(simulation.cells().read(box, world::Generation::Current));
            CellGrid cells(box.extent(), planes);
            overlay(band.cells, band.corner - box.corner(), cells);
            return cells;
        };
        const CellGrid expected =
            stepOnCpu(cellsNow(), rule, edges.kind == Edges::Tube ? Edges::Wrap : Edges::Dead, 0, generations);
        must(simulation.advance(3));
        must(simulation.advance(generations - 3));
        EXPECT_TRUE(cellsNow() == expected);
    }
}

}  // namespace
}  // namespace ember
