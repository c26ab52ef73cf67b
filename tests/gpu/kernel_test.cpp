#include "gpu/kernel_test.h"

#include "bench/kernel_check.h"

namespace ember {
namespace {

using sim::Hardware;
using sim::KernelKind;

struct KernelChoice {
    const char* name;
    KernelKind kind;
    const char* shape = nullptr;
    Hardware hardware = Hardware::OtherGpu;  // Chooses the gates.

    friend std::ostream& operator<<(std::ostream& out, const KernelChoice& choice) { return out << choice.name; }
};

class Kernels : public KernelTest, public testing::WithParamInterface<KernelChoice> {
protected:
    void SetUp() override {
        GpuTest::SetUp();
        sim::KernelOptions options{
            .alwaysDeepest = true, .skipping = sim::Skipping::Never, .hardware = GetParam().hardware};
        if (GetParam().shape != nullptr) options.shapes = shapesNamed(GetParam().shape);
        kernel_ = sim::makeKernel(device(), GetParam().kind, options);
    }

    void expectExactOnRandomGrids(const Rule& rule, Edges edges) {
        for (const int width :
             {between(random_, 1, 40), between(random_, 100, 420), 128 * between(random_, 1, 3)}) {
            expectExact(rule, {width, between(random_, 1, 70)}, edges,
                        {between(random_, 2, 5), between(random_, 18, 45)});
        }
    }
};

TEST_P(Kernels, AwkwardSizesAndCounts) {
    // The second rule never settles, so that even a tiny grid keeps testing something.
    for (const char* rule : {"B3/S23", "B1357/S02468"}) {
        for (const Edges edges : {Edges::Wrap, Edges::Dead}) {
            for (const Extent size : {Extent{1, 1},
                                      {2, 3},
                                      {33, 7},
                                      {127, 127},
                                      {128, 64},
                                      {129, 129},
                                      {256, 1},
                                      {1, 90},
                                      {70, 2100}}) {
                expectExact(ruleNamed(rule), size, edges, {0, 1, 31, 33, 0, 2});
            }
        }
    }
}

TEST_P(Kernels, AGridOfManyTiles) {
    for (const Edges edges : {Edges::Wrap, Edges::Dead}) expectExact(Rule::life(), {1000, 700}, edges, {1, 33});
    expectExact(Rule::life(), {9000, 40}, Edges::Wrap, {35});
    expectExact(Rule::life(), {1024, 600}, Edges::Wrap, {35});
}

TEST_P(Kernels, RandomTotalisticRules) {
    for (int round = 0; round < 4; ++round)
        expectExactOnRandomGrids(randomTotalisticRule(random_), round % 2 == 0 ? Edges::Wrap : Edges::Dead);
}

TEST_P(Kernels, BirthOnZeroRules) {
    expectExactOnRandomGrids(ruleNamed("B017/S1"), Edges::Wrap);
    expectExactOnRandomGrids(ruleNamed("B0124/S013"), Edges::Dead);
    expectExactOnRandomGrids(ruleNamed("B0123478/S34678"), Edges::Dead);
}

TEST_P(Kernels, RandomRulesOfOtherFamilies) {
    for (const Rule& rule : randomRulesOfOtherFamilies(random_))
        expectExactOnRandomGrids(rule, random_() % 2 == 0 ? Edges::Wrap : Edges::Dead);
}

TEST_P(Kernels, FewAndManyStates) {
    expectExactOnRandomGrids(ruleNamed("/2/3"), Edges::Wrap);
    expectExactOnRandomGrids(ruleNamed("345/2/4"), Edges::Dead);
    expectExact(ruleNamed("345/24/256"), {140, 1030}, Edges::Wrap, {20});
}

// The shapes are small so that they compile quickly. DefaultShapes, below, has the real ones.
INSTANTIATE_TEST_SUITE_P(
    All, Kernels,
    testing::Values(KernelChoice{"classic", KernelKind::Classic}, KernelChoice{"packed", KernelKind::Packed},
                    KernelChoice{"block", KernelKind::Tiled, "block-50x6x9", Hardware::NvidiaGpu},
                    KernelChoice{"lowBlock", KernelKind::Tiled, "block-70x2x9", Hardware::AmdGpu},
                    KernelChoice{"strip", KernelKind::Tiled, "strip-1x2x19"},
                    KernelChoice{"wideStrip", KernelKind::Tiled, "strip-2x2x3", Hardware::Avx512Cpu}),
    testing::PrintToStringParamName());

class DefaultShapes : public Kernels {};

TEST_P(DefaultShapes, AreExact) {
    const std::vector<int> counts{67};
    bench::ManyGroupsCheck manyGroups(device());
    sim::KernelOptions options{.alwaysDeepest = true, .hardware = GetParam().hardware};
    for (std::size_t sizeClass = 0; sizeClass < sim::sizeClassSides.size(); ++sizeClass) {
        const sim::TileShape shape = sim::defaultShape(GetParam().hardware, sizeClass);
        if (options.shapes.byClass[0] == shape) continue;
        SCOPED_TRACE(shape.text());
        options.shapes = sim::ShapeTable::forEverySize(shape);
        options.skipping = sim::Skipping::Never;
        kernel_ = sim::makeKernel(device(), KernelKind::Tiled, options);
        for (const Extent size : {Extent{33, 7}, {1024, 300}}) expectExact(Rule::life(), size, Edges::Wrap, counts);
        must(manyGroups.run(*kernel_));
        expectExact(Rule::life(), {1000, 300}, Edges::Dead, counts);
    }
    // Only large grids are tracked.
    must(bench::checkSkipping(device(), options, Edges::Wrap));
}

INSTANTIATE_TEST_SUITE_P(All, DefaultShapes,
                         testing::Values(KernelChoice{"nvidia", KernelKind::Tiled, nullptr, Hardware::NvidiaGpu},
                                         KernelChoice{"amd", KernelKind::Tiled, nullptr, Hardware::AmdGpu},
                                         KernelChoice{"cpu", KernelKind::Tiled, nullptr, Hardware::Cpu},
                                         KernelChoice{"avx512", KernelKind::Tiled, nullptr, Hardware::Avx512Cpu}),
                         testing::PrintToStringParamName());

// Release 1.0.0 took these, though they ask for more shared memory or a wider strip than the kernel now has.
class LargeShapes : public Kernels {};

TEST_P(LargeShapes, AreCutDownAndExact) {
    expectExact(Rule::life(), {1000, 700}, Edges::Wrap, {67});
    EXPECT_LT(kernel_->shapeInUse()->width, must(sim::TileShape::parse(GetParam().shape)).width);
}

INSTANTIATE_TEST_SUITE_P(All, LargeShapes,
                         testing::Values(KernelChoice{"block", KernelKind::Tiled, "block-384x12x17"},
                                         KernelChoice{"deepestBlock", KernelKind::Tiled, "block-640x30x64"},
                                         KernelChoice{"strip", KernelKind::Tiled, "strip-4x2x32"}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace ember
