#pragma once

#include "core/files/pattern.h"

namespace ember::world {

// Whether these cells had better start on the GPU: a large square of noise leaves HashLife nothing to reuse.
bool looksLikeSoup(const CellSource& cells);

// Decides, for the kernel `auto`, when an unbounded world moves between the GPU and HashLife. It is given the time
// that each step took, and has no clock of its own.
//
// The GPU's time can be foretold from the pattern's size, and HashLife's only by trying. So HashLife runs on
// credit: it earns the time that it saves against the GPU, pays for the time that it loses, and is left when
// nothing remains. From the GPU it is tried again whenever the time spent there has doubled, with a small share of
// that time as its credit. A dense soup then loses a few percent, however long it runs. It is also tried
// whenever a sparse pattern has doubled its area, as ash does when its gliders leave.
class KernelChooser {
public:
    // What is known of the GPU.
    enum class Gpu { Unopened, Missing, Software, Hardware };

    // Forgets any measured speed, and assumes the usual one of such a GPU under Life, divided by `slowdown`.
    void expect(Gpu gpu, double slowdown = 1);
    Gpu gpu() const { return gpu_; }

    // In HashLife. `cells` is the box round them.
    // How long a jump of so many generations may take before the GPU would have been the better choice.
    double secondsAllowed(const Box& cells, std::int64_t generations) const;
    void observeTree(const Box& cells, std::int64_t generations, double seconds, bool finished);
    bool shouldLeaveTree(const Box& cells) const;

    // On the GPU
    // How many generations take about so long. It is at least 1.
    std::int64_t generationsWithin(const Box& grid, double seconds) const;
    // Of those to come, the generations that are worth compiling for, because the world may well stay so long.
    std::int64_t generationsExpected(const Box& grid, std::int64_t toCome) const;
    void observeGpu(const Box& grid, std::int64_t generations, double seconds, double secondsCompiling);
    // If this returns true, the cells must be moved to HashLife. `population` is asked for only now and then.
    bool beginsTrial(const Box& grid, const std::function<std::int64_t()>& population);

private:
    // Infinite if the GPU cannot hold the cells.
    double secondsOnGpu(const Box& cells, std::int64_t generations) const;

    static constexpr double usualHardwareRate = 3e12;
    static constexpr double startingCredit = 0.3;  // About the seconds that it takes to start the GPU.

    Gpu gpu_ = Gpu::Unopened;
    double gpuRate_ = usualHardwareRate;  // In units of `costOfSteps` per second.
    double credit_ = startingCredit;      // Seconds. The time of a move comes on top.
    std::int64_t unfinishedJump_ = 0;
    double treeSeconds_ = 0;
    double gpuSeconds_ = 0;
    double secondsCompiling_ = 0;  // A part of those.
    double gpuSecondsAtLastTrial_ = 0;
    double areaAtLastLook_ = 0;
};

}  // namespace ember::world
