#include "world/kernels.h"

#include "core/stopwatch.h"
#include "sim/kernels/halo_kernel.h"

namespace ember::world {

Host Host::of(gl::Device& device, const sim::KernelOptions& options) {
    return {.openGpu = [&device, options]() -> Result<Gpu> {
                return Gpu{&device, options};
            },
            .mayGoOn = [&device](std::int64_t generation) { return device.mayGoOn(generation); }};
}

Status Kernels::openGpu() {
    if (hasGpu() || lacksGpu()) return opened_;
    const Stopwatch stopwatch;
    Result<Host::Gpu> gpu = host_.openGpu();
    work.secondsStarting += stopwatch.seconds();
    if (!gpu) return opened_ = gpu.error();
    device_ = gpu->device;
    options_ = gpu->options;
    options_.skipping = choice_.skipping;
    return {};
}

sim::Kernel& Kernels::gpuKernel(const WorldSpec& spec) {
    const std::pair kind(sim::kernelFor(spec.rule, choice_.onGpu()), sim::HaloKernel::isNeededFor(spec));
    if (!gpuKernel_ || kind != gpuKernelKind_)
        gpuKernel_ = sim::makeKernelFor(spec, *device_, choice_.onGpu(), options_);
    gpuKernelKind_ = kind;
    return *gpuKernel_;
}

Result<std::shared_ptr<hashlife::Stepper>> Kernels::hashLifeFor(const Rule& rule) {
    if (auto shared = hashLife_.lock(); shared && rule == hashLifeRule_) return shared;
    TRY_ASSIGN(hashlife::Stepper stepper, hashlife::Stepper::create(rule, choice_.hashLifeBytes));
    auto shared = std::make_shared<hashlife::Stepper>(std::move(stepper));
    hashLife_ = shared;
    hashLifeRule_ = rule;
    return shared;
}

}  // namespace ember::world
