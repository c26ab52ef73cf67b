#include "sim/kernels/kernel.h"

#include "sim/kernels/classic_kernel.h"
#include "sim/kernels/halo_kernel.h"
#include "sim/kernels/packed_kernel.h"
#include "sim/kernels/range_kernel.h"
#include "sim/kernels/tiled/tiled_kernel.h"

namespace ember::sim {

KernelKind kernelFor(const Rule& rule, KernelKind chosen) {
    if (rule.larger() != nullptr) return KernelKind::Range;
    const SharedRuleFile file = rule.file();
    if (!file) return chosen;
    return chosen != KernelKind::Classic && PackedKernel::canStep(*file) ? KernelKind::Packed : KernelKind::Classic;
}

std::unique_ptr<Kernel> makeKernel(gl::Device& device, KernelKind kind, const KernelOptions& options) {
    switch (kind) {
        case KernelKind::Classic: return std::make_unique<ClassicKernel>(device);
        case KernelKind::Packed: return std::make_unique<PackedKernel>(device);
        case KernelKind::Range: return std::make_unique<RangeKernel>(device);
        case KernelKind::Tiled: break;
    }
    return std::make_unique<TiledKernel>(device, options);
}

std::unique_ptr<Kernel> makeKernelFor(const WorldSpec& spec, gl::Device& device, KernelKind chosen,
                                      KernelOptions options) {
    const KernelKind kind = kernelFor(spec.rule, chosen);
    if (!HaloKernel::isNeededFor(spec)) return makeKernel(device, kind, options);
    // Each new halo would wake every tile.
    options.skipping = Skipping::Never;
    return std::make_unique<HaloKernel>(device, makeKernel(device, kind, options));
}

}  // namespace ember::sim
