#pragma once

#include <algorithm>
#include <cstdint>

namespace ember::engine {

// Learns how many generations fit into a frame's budget.
class StepGovernor {
public:
    std::int64_t allowance() const { return static_cast<std::int64_t>(allowance_); }

    void observe(double generations, double seconds, double budgetSeconds) {
        const double fits = generations * budgetSeconds / std::max(seconds, 1e-6);
        // Long batches are cheaper per generation than short ones, so a short one that fitted never lowers the
        // limit.
        const double next =
            seconds > budgetSeconds ? fits : std::max(allowance_, std::min(fits, 2 * generations + stridesAhead));
        allowance_ = std::clamp(next, 1.0, 1e6);
    }

private:
    // Room to get from one multiple of any stride to the next.
    static constexpr double stridesAhead = 64;

    double allowance_ = 1;
};

}  // namespace ember::engine
