#pragma once

#include <memory>

#include "sim/tile_shape.h"
#include "sim/world.h"

namespace ember::sim {

enum class KernelKind { Classic, Packed, Tiled };
inline constexpr std::array<std::string_view, 3> kernelNames{"classic", "packed", "tiled"};

inline std::string_view nameOf(KernelKind kind) {
    return kernelNames.at(static_cast<std::size_t>(kind));
}

// A way to step a world. All give the same cells.
class Kernel {
public:
    virtual ~Kernel() = default;

    // Builds what stepping this world by about so many generations takes. Cheap when nothing has changed.
    virtual Status prepare(const World& world, std::int64_t generations) = 0;
    // Needs `prepare` first. Afterwards the world holds its last two generations. The GPU may still be working.
    virtual void advance(World& world, std::int64_t generations) = 0;
    // A job of this many generations, plus one, is long enough to hide what each `advance` costs by itself.
    virtual std::int64_t generationsAtFullSpeed() const = 0;
};

// Only `tiled` has a shape. Without one it takes the default for the device.
std::unique_ptr<Kernel> makeKernel(gl::Device& device, KernelKind kind, const std::optional<TileShape>& shape = {});

}  // namespace ember::sim
