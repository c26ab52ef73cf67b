#include "platform/background_context.h"

namespace ember::platform {

BackgroundContext::BackgroundContext(std::function<void(bool)> makeCurrent, bool strict)
    : thread_([this, makeCurrent = std::move(makeCurrent), strict](const std::stop_token& stop) {
          makeCurrent(true);
          {
              gl::Device device(strict);
              while (const Job job = nextJob(stop)) job(device);
          }
          makeCurrent(false);
      }) {}

void BackgroundContext::post(Job job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    posted_.notify_one();
}

BackgroundContext::Job BackgroundContext::nextJob(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    posted_.wait(lock, stop, [this] { return !jobs_.empty(); });
    if (stop.stop_requested()) return {};
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
}

}  // namespace ember::platform
