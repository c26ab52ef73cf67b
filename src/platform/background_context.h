#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "gl/device.h"

namespace ember::platform {

// A thread with a GL context of its own, which runs jobs in order.
class BackgroundContext {
public:
    using Job = gl::Device::Job;

    // `makeCurrent` is called on the new thread: with true at its start, and with false at its end.
    BackgroundContext(std::function<void(bool)> makeCurrent, bool strict);

    // The job's device gets the user's shaders that `sender` has.
    void post(Job job, const gl::Device& sender);

private:
    Job nextJob(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<Job> jobs_;
    std::jthread thread_;
};

}  // namespace ember::platform
