#include "platform/window.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <thread>

#include "platform/context_hints.h"
#include "platform/driver.h"

namespace ember::platform {
namespace {

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

// The monitor that shows this point of the desktop, else the first. Null if none can be used.
GLFWmonitor* monitorAt(Point point) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (int i = count - 1; i >= 0; --i) {
        const GLFWvidmode* mode = glfwGetVideoMode(monitors[i]);
        if (mode == nullptr) continue;
        glm::ivec2 corner(0);
        glfwGetMonitorPos(monitors[i], &corner.x, &corner.y);
        const Box screen{corner.x, corner.y, mode->width, mode->height};
        if (i == 0 || screen.contains(Box::at(point, {1, 1}))) return monitors[i];
    }
    return nullptr;
}

// The desktop finds the program's icon and launcher, packaging/emberlife.desktop, by this name.
void hintApplicationName() {
    // GLFW_WAYLAND_APP_ID. The library at run time may be newer than its header, which has that since 3.4.
    constexpr int waylandAppId = 0x00026001;
    for (const int hint : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME, waylandAppId})
        glfwWindowHintString(hint, "emberlife");
}

// That of the fastest monitor, since Wayland does not tell which one a window is on.
std::chrono::microseconds refreshPeriod() {
    int hertz = 60;
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; ++i) {
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitors[i])) hertz = std::max(hertz, mode->refreshRate);
    }
    return std::chrono::microseconds(std::chrono::seconds(1)) / hertz;
}

}  // namespace

Result<std::unique_ptr<Window>> Window::create(const std::string& title, Extent size, Visibility visibility) {
    avoidDriverFaults();
    if (glfwInit() == GLFW_FALSE) {
        return failure("cannot open a window ({}); `emberlife render` and `emberlife run` need none", lastError());
    }
    std::unique_ptr<Window> window(new Window);
    hintHiddenWindow(strictModeWanted());
    // Full screen stays while the user works on another monitor.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    hintApplicationName();
    window->handle_ = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr);
    if (window->handle_ == nullptr) return failure("cannot open a window with OpenGL 4.3: {}", lastError());
    glfwMakeContextCurrent(window->handle_);
    if (gladLoadGL(glfwGetProcAddress) == 0) return failure("cannot load OpenGL 4.3");
    // Wayland never tells a hidden window of a refresh, so a swap that waited for one would stop the program.
    if (currentContextIsOnWayland()) window->nextFrame_ = std::chrono::steady_clock::now();
    glfwSwapInterval(window->nextFrame_ ? 0 : 1);
    window->device_.emplace(strictModeWanted());
    if (visibility == Visibility::Shown) window->show(size);
    listen(window->handle_, window->listener_);
    window->startBackgroundContext();
    return window;
}

// GLFW_SCALE_TO_MONITOR would do this scaling, but by any factor that the desktop gives, down to a size of 0.
void Window::show(Extent size) {
    const glm::ivec2 scaled(glm::vec2(size.width, size.height) * interfaceScale());
    glfwSetWindowSize(handle_, scaled.x, scaled.y);
    glfwShowWindow(handle_);
}

void Window::startBackgroundContext() {
    GLFWwindow* hidden = glfwCreateWindow(1, 1, "", nullptr, handle_);
    if (hidden == nullptr) return;
    // If the second context cannot be made current, the main thread does all the compiling.
    glfwMakeContextCurrent(hidden);
    const bool usable = glfwGetCurrentContext() == hidden;
    glfwMakeContextCurrent(handle_);
    if (!usable) return;
    background_.emplace([hidden](bool current) { glfwMakeContextCurrent(current ? hidden : nullptr); },
                        strictModeWanted());
    device_->runInBackground = [this](gl::Device::Job job) { background_->post(std::move(job), *device_); };
}

Window::~Window() {
    // Stopping the background thread waits for its compile to finish, so the window is hidden first.
    if (handle_ != nullptr) glfwHideWindow(handle_);
    background_.reset();
    device_.reset();
    glfwTerminate();
}

Extent Window::framebufferSize() const {
    Extent size;
    glfwGetFramebufferSize(handle_, &size.width, &size.height);
    return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE ? Extent{} : size;
}

float Window::interfaceScale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    // On X11 this is the resource Xft.dpi over 96, and GLFW takes one that is no number for 0.
    if (std::isnan(scale) || scale <= 0) return 1;
    constexpr float smallest = 0.5F;
    constexpr float largest = 4;
    return std::clamp(scale / pixelsPerUnit(), smallest, largest);
}

float Window::pixelsPerUnit() const {
    int units = 0;
    glfwGetWindowSize(handle_, &units, nullptr);
    const int pixels = framebufferSize().width;
    return pixels > 0 && units > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
}

std::optional<Extent> Window::restorableSize() const {
    const Extent pixels = framebufferSize();
    if (pixels.area() == 0 || glfwGetWindowMonitor(handle_) != nullptr) return std::nullopt;
    const glm::ivec2 size(glm::round(glm::vec2(pixels.width, pixels.height) / pixelsPerUnit() / interfaceScale()));
    return Extent{size.x, size.y};
}

void Window::toggleFullScreen() {
    if (glfwGetWindowMonitor(handle_) != nullptr) {
        const Extent size = windowed_.extent();
        glfwSetWindowMonitor(handle_, nullptr, static_cast<int>(windowed_.x), static_cast<int>(windowed_.y),
                             size.width, size.height, GLFW_DONT_CARE);
        return;
    }
    glm::ivec2 corner(0);
    Extent size;
    glfwGetWindowPos(handle_, &corner.x, &corner.y);
    glfwGetWindowSize(handle_, &size.width, &size.height);
    windowed_ = Box::at({corner.x, corner.y}, size);

    GLFWmonitor* monitor = monitorAt(windowed_.centre());
    if (monitor == nullptr) return;
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(handle_);
    return text != nullptr ? text : "";
}

void Window::setClipboard(const std::string& text) {
    glfwSetClipboardString(handle_, text.c_str());
}

void Window::setTitle(const std::string& title) {
    if (title == title_) return;
    title_ = title;
    glfwSetWindowTitle(handle_, title.c_str());
}

bool Window::closing() const {
    return glfwWindowShouldClose(handle_) == GLFW_TRUE;
}

void Window::close() {
    glfwSetWindowShouldClose(handle_, GLFW_TRUE);
}

Input Window::poll(double seconds) {
    if (seconds > 0) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    return std::exchange(listener_.input, {});
}

void Window::present() {
    glfwSwapBuffers(handle_);
    if (!nextFrame_) return;
    std::this_thread::sleep_until(*nextFrame_);
    nextFrame_ = std::max(*nextFrame_ + refreshPeriod(), std::chrono::steady_clock::now());
}

}  // namespace ember::platform
