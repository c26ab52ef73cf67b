#pragma once

#include "gl/objects.h"

namespace ember::sim {

// Keeps the GPU's queue short during a long job, without ever letting it run dry.
class Pacer {
public:
    // Work between two fences, in cell updates of the tiled kernel: a tenth of a second on a slow GPU.
    static constexpr std::int64_t batchCost = std::int64_t{1} << 33;

    void submitted(std::int64_t cost) {
        constexpr std::int64_t costOfAnyDispatch = batchCost / 1024;
        sinceFence_ += cost + costOfAnyDispatch;
        if (sinceFence_ < batchCost) return;
        sinceFence_ = 0;
        std::exchange(lastBatch_, gl::Fence::insert()).wait();
    }

private:
    std::int64_t sinceFence_ = 0;
    gl::Fence lastBatch_;
};

}  // namespace ember::sim
