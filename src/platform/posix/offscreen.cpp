#include "platform/offscreen.h"

#define EGL_NO_X11

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "gl/device.h"
#include "platform/driver.h"

namespace ember::platform {

// GLFW makes its contexts with EGL on Wayland, and with GLX on X11.
bool currentContextIsOnWayland() {
    return eglGetCurrentContext() != EGL_NO_CONTEXT;
}

namespace offscreen {
namespace {

template <class Function>
Function extension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

}  // namespace

// A driver that cannot list devices offers Mesa's surfaceless display.
std::vector<Display> findDisplays() {
    avoidDriverFaults();
    const auto queryDevices = extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto queryString = extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    constexpr int mostDevices = 64;
    std::vector<EGLDeviceEXT> devices(mostDevices);
    EGLint count = 0;
    if (queryDevices != nullptr && queryString != nullptr) {
        queryDevices(static_cast<EGLint>(devices.size()), devices.data(), &count);
    }
    devices.resize(count);
    std::stable_partition(devices.begin(), devices.end(), [&](EGLDeviceEXT device) {
        const char* extensions = queryString(device, EGL_EXTENSIONS);
        return extensions == nullptr ||
               std::string_view(extensions).find("EGL_MESA_device_software") == std::string_view::npos;
    });

    std::vector<EGLDisplay> displays;
    displays.reserve(devices.size());
    for (EGLDeviceEXT device : devices)
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    if (displays.empty())
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

Context createContext(Display display, Context sharedWith, bool isForDebugging) {
    // The default surface type, a window, would match no configuration.
    const std::array<EGLint, 5> wantedConfig{EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
                                             EGL_NONE};
    EGLConfig config = nullptr;
    EGLint configs = 0;
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE ||
        eglChooseConfig(display, wantedConfig.data(), &config, 1, &configs) == EGL_FALSE || configs == 0) {
        return nullptr;
    }
    const std::array<EGLint, 9> wantedContext{EGL_CONTEXT_MAJOR_VERSION,
                                              4,
                                              EGL_CONTEXT_MINOR_VERSION,
                                              3,
                                              EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                              EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                              EGL_CONTEXT_OPENGL_DEBUG,
                                              isForDebugging ? EGL_TRUE : EGL_FALSE,
                                              EGL_NONE};
    return eglCreateContext(display, config, sharedWith, wantedContext.data());
}

bool makeCurrent(Display display, Context context) {
    return eglBindAPI(EGL_OPENGL_API) == EGL_TRUE &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

bool loadFunctions() {
    return gladLoadGL(eglGetProcAddress) != 0;
}

void close(Display display, Context context) {
    if (context != nullptr) {
        makeCurrent(display, nullptr);
        eglDestroyContext(display, context);
    }
    eglTerminate(display);
}

}  // namespace offscreen
}  // namespace ember::platform
