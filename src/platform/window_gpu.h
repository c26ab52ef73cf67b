// Finds the GPU that a window would run on. The display server chooses that one, and on a machine with two it need
// not be the first that a headless context finds.
#pragma once

#include <optional>
#include <span>
#include <string>

namespace ember::platform {

// The GL_RENDERER of a window. Empty if none can be opened. Call it before this process has a context or a thread.
std::optional<std::string> windowRenderer();

// Which of the headless `devices` to take in place of a window on `renderer`. Empty if none is that renderer, or if
// the window is drawn in software, as on a remote desktop, while the machine has a real GPU.
std::optional<int> deviceMatching(const std::string& renderer, std::span<const std::string> devices);

}  // namespace ember::platform
