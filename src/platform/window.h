#pragma once

#include <chrono>
#include <memory>

#include "core/geometry.h"
#include "platform/background_context.h"
#include "platform/input_listener.h"

struct GLFWwindow;

namespace ember::platform {

// A window with a GL 4.3 core context, current on the thread that created it.
class Window {
public:
    enum class Visibility { Shown, Hidden };

    static Result<std::unique_ptr<Window>> create(const std::string& title, Extent size,
                                                  Visibility visibility = Visibility::Shown);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    gl::Device& device() { return *device_; }
    GLFWwindow* handle() const { return handle_; }

    // In pixels. 0 by 0 while minimised.
    Extent framebufferSize() const;
    // How much larger than usual the user wants text, beyond what the system scales by itself.
    float interfaceScale() const;
    // Framebuffer pixels per unit of window coordinates: above 1 where the system scales for a dense screen.
    float pixelsPerUnit() const;
    // The size that `create` would take to make such a window again. Empty while it is minimised or full screen.
    std::optional<Extent> restorableSize() const;
    void toggleFullScreen();
    std::string clipboard() const;
    void setClipboard(const std::string& text);
    void setTitle(const std::string& title);
    bool closing() const;
    void close();

    // Handles events, waiting up to `seconds` for one.
    Input poll(double seconds = 0);
    // Shows the frame, no sooner than the screen can. It never waits for a hidden window to be seen again.
    void present();

private:
    Window() = default;
    void startBackgroundContext();
    void show(Extent size);

    GLFWwindow* handle_ = nullptr;
    std::optional<gl::Device> device_;
    std::optional<BackgroundContext> background_;
    std::string title_;
    InputListener listener_;
    Box windowed_;  // Place and size before going full screen.
    // When the next frame may be shown. Empty where swapping the buffers waits for the screen.
    std::optional<std::chrono::steady_clock::time_point> nextFrame_;
};

}  // namespace ember::platform
