#include "platform/window_gpu.h"

#include <algorithm>

#include "platform/headless_context.h"

namespace ember::platform {

std::optional<int> deviceMatching(const std::string& renderer, std::span<const std::string> devices) {
    const auto isRealGpu = [](const std::string& name) {
        return name != HeadlessContext::unusableDevice && !gl::isSoftwareRenderer(name);
    };
    if (!isRealGpu(renderer) && std::ranges::any_of(devices, isRealGpu)) return std::nullopt;
    const auto match = std::ranges::find(devices, renderer);
    if (match == devices.end()) return std::nullopt;
    return static_cast<int>(match - devices.begin());
}

}  // namespace ember::platform
