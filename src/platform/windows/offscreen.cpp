#include "platform/offscreen.h"

#include "gl/device.h"
#include "platform/context_hints.h"
#include "platform/window_gpu.h"

// On a laptop with two GPUs, NVIDIA's and AMD's drivers give the fast one to a program that exports these names.
extern "C" {
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}

namespace ember::platform {

// Windows gives every context of a program the same GPU, so there is none to choose.
std::optional<std::string> windowRenderer() {
    return std::nullopt;
}

bool currentContextIsOnWayland() {
    return false;
}

namespace offscreen {

std::vector<Display> findDisplays() {
    return {nullptr};
}

Context createContext(Display /*display*/, Context sharedWith, bool isForDebugging) {
    if (glfwInit() == GLFW_FALSE) return nullptr;
    hintHiddenWindow(isForDebugging);
    return glfwCreateWindow(1, 1, "emberlife", nullptr, static_cast<GLFWwindow*>(sharedWith));
}

bool makeCurrent(Display /*display*/, Context context) {
    glfwMakeContextCurrent(static_cast<GLFWwindow*>(context));
    return glfwGetCurrentContext() == context;
}

bool loadFunctions() {
    return gladLoadGL(glfwGetProcAddress) != 0;
}

void close(Display /*display*/, Context context) {
    if (context != nullptr) glfwDestroyWindow(static_cast<GLFWwindow*>(context));
}

}  // namespace offscreen
}  // namespace ember::platform
