#pragma once

#include "core/reference.h"
#include "gpu/gpu_test.h"

namespace ember {

// Compares `kernel_` with the CPU's plain loop.
class KernelTest : public GpuTest {
protected:
    void TearDown() override {
        kernel_.reset();
        GpuTest::TearDown();
    }

    // Steps random cells by each count in turn, and compares the last two generations with the CPU's.
    void expectExact(const Rule& rule, Extent size, Edges edges, const std::vector<int>& counts) {
        SCOPED_TRACE(fmt::format("{} {}x{} {}", rule.name, size.width, size.height, nameOf(edges)));
        CellGrid expected = randomCells(random_, size, rule.states);
        std::int64_t generation = between(random_, 0, 1);
        sim::World world = worldOf(expected, rule, edges, generation);
        CellGrid before = expected;
        for (const int count : counts) {
            must(kernel_->prepare(world, count));
            kernel_->advance(world, count);
            if (count > 0) {
                before = stepOnCpu(expected, rule, edges, generation, count - 1);
                expected = stepOnCpu(before, rule, edges, generation + count - 1, 1);
            }
            generation += count;
            ASSERT_EQ(world.spec().generation, generation);
            ASSERT_TRUE(download(world.current()) == expected) << "after " << count;
            ASSERT_TRUE(download(world.previous()) == before) << "one before " << count;
        }
    }

    std::mt19937 random_{3};
    std::unique_ptr<sim::Kernel> kernel_;
};

}  // namespace ember
