// While one of these exists, the wait screen follows the GPU's long jobs, and can cancel them.
#pragma once

#include "gl/device.h"

namespace ember::ui {

class WaitScreen;

// For stepping, which stops at an exact generation.
class SteppingWatch {
public:
    // With the generations that the job goes from and to, if they are known, it shows the share that is done.
    SteppingWatch(gl::Device& device, WaitScreen& wait, std::int64_t from = 0, std::int64_t to = 0);
    SteppingWatch(const SteppingWatch&) = delete;
    SteppingWatch& operator=(const SteppingWatch&) = delete;
    ~SteppingWatch() { device_.onProgress = nullptr; }

private:
    gl::Device& device_;
};

// For the shaders that a frame compiles. After a cancel the remaining ones that draw are left out, so the picture
// must be discarded. Those that step or count cells are never left out.
class CompileWatch {
public:
    CompileWatch(gl::Device& device, WaitScreen& wait, bool canBeCancelled);
    CompileWatch(const CompileWatch&) = delete;
    CompileWatch& operator=(const CompileWatch&) = delete;
    ~CompileWatch() { device_.mayCompile = nullptr; }

private:
    gl::Device& device_;
    int compiled_ = 0;
};

}  // namespace ember::ui
