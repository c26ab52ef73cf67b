#include "platform/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "core/text.h"
#include "platform/headless_context.h"

namespace ember::platform {
namespace {

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

// Key tokens are positions on a US keyboard. Layouts with no Latin letters fall back on those.
char letterOf(int key, int scancode) {
    const char* name = glfwGetKeyName(key, scancode);
    if (name != nullptr && static_cast<unsigned char>(name[0]) < 128) return isLower(name[0]) ? name[0] : '\0';
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? static_cast<char>('a' + key - GLFW_KEY_A) : '\0';
}

}  // namespace

Result<std::unique_ptr<Window>> Window::create(const std::string& title, Extent size) {
    avoidDriverFaults();
    if (glfwInit() == GLFW_FALSE) {
        return failure("cannot open a window ({}); `emberlife render` and `emberlife run` need none", lastError());
    }
    std::unique_ptr<Window> window(new Window);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, debugContextWanted() ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    window->handle_ = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr);
    if (window->handle_ == nullptr) return failure("cannot open a window with OpenGL 4.3: {}", lastError());
    glfwMakeContextCurrent(window->handle_);
    if (gladLoadGL(glfwGetProcAddress) == 0) return failure("cannot load OpenGL 4.3");
    glfwSwapInterval(1);
    window->device_.emplace(debugContextWanted());
    window->listen();
    window->startBackgroundContext();
    return window;
}

void Window::startBackgroundContext() {
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* hidden = glfwCreateWindow(1, 1, "", nullptr, handle_);
    if (hidden == nullptr) return;
    background_.emplace([hidden](bool current) { glfwMakeContextCurrent(current ? hidden : nullptr); },
                        debugContextWanted());
    device_->runInBackground = [this](BackgroundContext::Job job) { background_->post(std::move(job)); };
}

Window::~Window() {
    // A compile cannot be interrupted, and the user need not watch it end.
    if (handle_ != nullptr) glfwHideWindow(handle_);
    background_.reset();
    device_.reset();
    glfwTerminate();
}

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    static constexpr auto owner = [](GLFWwindow* handle) {
        return static_cast<Window*>(glfwGetWindowUserPointer(handle));
    };
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        if (action == GLFW_RELEASE || (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) return;
        const char letter = letterOf(key, scancode);
        // Only stepping is worth repeating while a key is held.
        if (letter != '\0' && (action == GLFW_PRESS || letter == 'n')) owner(handle)->keys_ += letter;
        if (key == GLFW_KEY_SPACE && action == GLFW_PRESS) owner(handle)->keys_ += ' ';
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned codepoint) {
        const auto c = static_cast<int>(codepoint);
        if (c > ' ' && c < 127 && !isLower(c) && !isUpper(c)) owner(handle)->keys_ += static_cast<char>(c);
    });
}

Extent Window::framebufferSize() const {
    Extent size;
    glfwGetFramebufferSize(handle_, &size.width, &size.height);
    return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE ? Extent{} : size;
}

float Window::interfaceScale() const {
    float scale = 1;
    int width = 0;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    glfwGetWindowSize(handle_, &width, nullptr);
    const int pixels = framebufferSize().width;
    return pixels > 0 ? scale * static_cast<float>(width) / static_cast<float>(pixels) : scale;
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

bool Window::closing() const {
    return glfwWindowShouldClose(handle_) == GLFW_TRUE;
}

void Window::close() {
    glfwSetWindowShouldClose(handle_, GLFW_TRUE);
}

std::string Window::pollKeys(double seconds) {
    if (seconds > 0) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    return std::exchange(keys_, {});
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

}  // namespace ember::platform
