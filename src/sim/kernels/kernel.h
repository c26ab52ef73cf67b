#pragma once

#include <memory>

#include "sim/kernels/tiled/shape_table.h"
#include "sim/world.h"

namespace ember::sim {

enum class KernelKind { Classic, Packed, Tiled, Range };
// Those that the user may choose. `range` is for Larger than Life, which no other can step.
inline constexpr std::array<std::string_view, 3> kernelNames{"classic", "packed", "tiled"};

inline std::string_view nameOf(KernelKind kind) {
    return kind == KernelKind::Range ? "range" : kernelNames.at(static_cast<std::size_t>(kind));
}

// The chosen kernel if it can step this rule, and else the fastest that can.
KernelKind kernelFor(const Rule& rule, KernelKind chosen);

// A way to step a world. All give the same cells.
class Kernel {
public:
    virtual ~Kernel() = default;

    // Compiles and allocates what is needed to step this world. `generations` is roughly how many will follow,
    // which decides how much compiling is worthwhile. Cheap when nothing has changed.
    virtual Status prepare(const World& world, std::int64_t generations) = 0;
    // Needs `prepare` first. Afterwards the world holds its last two generations. The GPU may still be working.
    // It steps fewer, but at least one, if `Device::mayGoOn` says no.
    virtual void advance(World& world, std::int64_t generations) = 0;
    // Like `advance`, but the world's previous generation may be any earlier one afterwards. That can be faster.
    virtual void leap(World& world, std::int64_t generations) { advance(world, generations); }
    // The tile shape that the last successful `prepare` has made ready, if the kernel has tiles.
    virtual std::optional<TileShape> shapeInUse() const { return std::nullopt; }
    // An advance is fastest by a multiple of this many generations, plus one.
    virtual int stride() const { return 1; }
};

// The most generations, up to `limit`, that a kernel with this stride steps at full speed.
inline std::int64_t roundedToStride(std::int64_t limit, int stride) {
    return limit > stride ? (limit - 1) / stride * stride + 1 : limit;
}

// When the tiled kernel tracks activity, and skips the tiles in which nothing changes.
enum class Skipping { Never, OnLargeGrids, Always };

// Only `tiled` has options.
struct KernelOptions {
    ShapeTable shapes;
    bool alwaysDeepest = false;  // Otherwise a job too short to repay the compile time uses a shallower shape.
    Skipping skipping = Skipping::OnLargeGrids;
    // Uses the gates and default shapes of this hardware in place of the device's. The resulting cells are the
    // same.
    std::optional<Hardware> hardware;

    bool operator==(const KernelOptions&) const = default;
};

// For the rules that `kernelFor` gives this kind for, and the worlds that need no HaloKernel.
std::unique_ptr<Kernel> makeKernel(gl::Device& device, KernelKind kind, const KernelOptions& options = {});
// The same inside a HaloKernel, if this world needs one.
std::unique_ptr<Kernel> makeKernelFor(const WorldSpec& spec, gl::Device& device, KernelKind chosen,
                                      KernelOptions options = {});

}  // namespace ember::sim
