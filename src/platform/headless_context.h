#pragma once

#include <memory>

#include "gl/device.h"
#include "platform/driver.h"

namespace ember::platform {

// A GL 4.3 core context with no window and no display, current on the thread that created it.
class HeadlessContext {
public:
    // `deviceIndex` counts as `deviceNames` does. Without it, the first device that works; real GPUs come first.
    static Result<std::unique_ptr<HeadlessContext>> create(std::optional<int> deviceIndex = {},
                                                           bool strict = strictModeWanted());
    // Call while no context exists: it tries each device in turn.
    static std::vector<std::string> deviceNames();
    // What stands in that list for a device that cannot be used.
    static constexpr const char* unusableDevice = "(no OpenGL 4.3)";

    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    gl::Device& device() { return *device_; }

private:
    explicit HeadlessContext(void* display) : display_(display) {}
    bool start(bool strict);

    void* display_;
    void* context_ = nullptr;
    std::optional<gl::Device> device_;
};

}  // namespace ember::platform
