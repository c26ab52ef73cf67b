#pragma once

#include "hashlife/stepper.h"
#include "sim/kernels/kernel.h"

namespace ember::world {

// The first three are those of sim::KernelKind, and run on the GPU. A world that does not suit HashLife is always
// stepped there: by `Tiled`, if `HashLife` or `Auto` is asked for.
enum class KernelKind { Classic, Packed, Tiled, HashLife, Auto };
inline constexpr std::array<std::string_view, 5> kernelNames{"classic", "packed", "tiled", "hashlife", "auto"};

inline std::string_view nameOf(KernelKind kind) {
    return kernelNames.at(static_cast<std::size_t>(kind));
}

inline bool suitsHashLife(const WorldSpec& spec) {
    return spec.topology().isUnbounded() && spec.rule.larger() == nullptr;
}

struct KernelChoice {
    KernelKind kind = KernelKind::Tiled;
    sim::Skipping skipping = sim::Skipping::OnLargeGrids;
    std::size_t hashLifeBytes = std::size_t{64} << 20;

    bool allowsTree() const { return kind == KernelKind::HashLife || kind == KernelKind::Auto; }
    bool allowsTreeFor(const WorldSpec& spec) const { return allowsTree() && suitsHashLife(spec); }
    sim::KernelKind onGpu() const {
        return allowsTree() ? sim::KernelKind::Tiled : static_cast<sim::KernelKind>(kind);
    }
    bool operator==(const KernelChoice&) const = default;
};

// What a simulation needs of the program round it.
struct Host {
    struct Gpu {
        gl::Device* device = nullptr;
        sim::KernelOptions options;  // All but `skipping`, which is the user's choice.
    };

    // It is called only when the GPU is needed, and so may make the GL context then.
    std::function<Result<Gpu>()> openGpu;
    // As gl::Device::mayGoOn.
    std::function<bool(std::int64_t generation)> mayGoOn;

    // For a context that exists already.
    static Host of(gl::Device& device, const sim::KernelOptions& options = {});
};

// What the kernels have done so far.
struct KernelWork {
    double cellUpdates = 0;      // For HashLife, those of a grid that just holds the cells.
    double secondsStarting = 0;  // Spent on making a GL context and on compiling.
};

// The kernels that a world and all its forks share. Each is made when it is first needed.
class Kernels {
public:
    Kernels(Host host, const KernelChoice& choice) : host_(std::move(host)), choice_(choice) {}

    const KernelChoice& choice() const { return choice_; }
    const Host& host() const { return host_; }

    // Once this has succeeded, `device` and `gpuKernel` may be called. It tries only once.
    Status openGpu();
    bool hasGpu() const { return device_ != nullptr; }
    bool lacksGpu() const { return !opened_; }
    gl::Device& device() const { return *device_; }
    sim::Kernel& gpuKernel(const WorldSpec& spec);

    // Worlds under one rule share a stepper, and so what it remembers. It is freed with the last of them.
    Result<std::shared_ptr<hashlife::Stepper>> hashLifeFor(const Rule& rule);

    KernelWork work;

private:
    Host host_;
    KernelChoice choice_;
    Status opened_;
    gl::Device* device_ = nullptr;
    sim::KernelOptions options_;
    // The last that was asked for, its kind, and whether it is inside a HaloKernel.
    std::unique_ptr<sim::Kernel> gpuKernel_;
    std::pair<sim::KernelKind, bool> gpuKernelKind_;
    std::weak_ptr<hashlife::Stepper> hashLife_;
    Rule hashLifeRule_;
};

}  // namespace ember::world
