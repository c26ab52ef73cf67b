#pragma once

#include <memory>

#include "platform/background_context.h"

struct GLFWwindow;

namespace ember::platform {

// A window with a GL 4.3 core context, current on the thread that created it.
class Window {
public:
    static Result<std::unique_ptr<Window>> create(const std::string& title, Extent size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    gl::Device& device() { return *device_; }
    GLFWwindow* handle() const { return handle_; }

    // In pixels. 0 by 0 while minimised.
    Extent framebufferSize() const;
    // How much larger than usual the user wants text, beyond what the system scales by itself.
    float interfaceScale() const;
    void setTitle(const std::string& title);
    bool closing() const;
    void close();

    // Handles events, waiting up to `seconds` for one. Returns the keys pressed, in order: letters in lower case
    // as the keyboard's layout names them, other characters as typed.
    std::string pollKeys(double seconds = 0);
    void present();

private:
    Window() = default;
    void listen();
    void startBackgroundContext();

    GLFWwindow* handle_ = nullptr;
    std::optional<gl::Device> device_;
    std::optional<BackgroundContext> background_;
    std::string title_;
    std::string keys_;
};

}  // namespace ember::platform
