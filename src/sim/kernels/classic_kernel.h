#pragma once

#include "gl/render_target.h"
#include "sim/kernels/kernel.h"
#include "sim/kernels/pacer.h"

namespace ember::sim {

// The baseline: a fragment shader and two framebuffers, with one texel per cell. It also steps the rule tables that
// are too large for the packed kernel.
class ClassicKernel final : public Kernel {
public:
    explicit ClassicKernel(gl::Device& device) : device_(device) {}

    Status prepare(const World& world, std::int64_t generations) override;
    void advance(World& world, std::int64_t generations) override;

    // Any number of generations works, but each advance ends by packing the cells, and four spread that cost.
    int stride() const override { return 4; }

private:
    void unpack(const World& world);
    void step(bool oddGeneration);
    void pack(const PackedGrid& into);

    gl::Device& device_;
    gl::Program program_;
    std::string defines_;
    SharedRuleFile file_;  // Null unless the rule is a table.
    gl::Texture tree_;
    std::optional<gl::PingPong> states_;
    Revision unpackedRevision_ = Revision::None;
    Pacer pacer_;
};

}  // namespace ember::sim
