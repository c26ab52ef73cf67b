#pragma once

#include <memory>

#include "gl/device.h"
#include "platform/driver.h"
#include "platform/offscreen.h"

namespace ember::platform {

// A GL 4.3 core context that shows nothing, and on Linux needs no display, current on the thread that created it.
class HeadlessContext {
public:
    // `deviceIndex` is an index into `deviceNames`. Without it, this takes the first device that works. Real GPUs
    // come before software renderers.
    static Result<std::unique_ptr<HeadlessContext>> create(std::optional<int> deviceIndex = {},
                                                           bool strict = strictModeWanted());
    // Each device's GL_RENDERER. Call this while no context exists, because it opens each device in turn.
    static std::vector<std::string> deviceNames();
    // The name that `deviceNames` gives to a device that cannot be used.
    static constexpr const char* unusableDevice = "(no OpenGL 4.3)";

    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    gl::Device& device() { return *device_; }

    // A software renderer takes seconds to compile a deep kernel, and no GL call can cancel that. This sets
    // `Device::runInterruptibly` on such a renderer. After an interruption the compiler runs on, and the process
    // must end with `os::exitAtOnce`, because an ordinary exit would destroy the driver's data under it.
    void makeCompilesInterruptible();

private:
    explicit HeadlessContext(offscreen::Display display) : display_(display) {}
    bool start(bool strict);
    Status runInterruptibly(gl::Device::Job job);

    offscreen::Display display_;
    offscreen::Context context_ = nullptr;
    bool strict_ = false;
    bool jobWasLeftRunning_ = false;
    std::optional<gl::Device> device_;
};

}  // namespace ember::platform
