#pragma once

#include "sim/kernels/kernel.h"
#include "sim/kernels/pacer.h"
#include "sim/kernels/step_shader.h"

namespace ember::sim {

// One word per invocation and one generation per dispatch: shaders/sim/packed.comp, or for a rule table
// shaders/sim/table/sliced.comp.
class PackedKernel : public Kernel {
public:
    explicit PackedKernel(gl::Device& device) : device_(device) {}

    // Whether the table is small enough to be worked out as logic gates, in a GPU's registers.
    static bool canStep(const RuleFile& rule);

    Status prepare(const World& world, std::int64_t generations) override;
    void advance(World& world, std::int64_t generations) override;

private:
    gl::Device& device_;
    Rule rule_;
    bool wraps_ = false;
    gl::Program program_;
    Pacer pacer_;
};

}  // namespace ember::sim
