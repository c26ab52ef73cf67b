#include "platform/headless_context.h"

#include <chrono>
#include <future>

#include "platform/background_context.h"

namespace ember::platform {

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create(std::optional<int> deviceIndex, bool strict) {
    std::vector<offscreen::Display> displays = offscreen::findDisplays();
    if (deviceIndex) {
        if (*deviceIndex < 0 || *deviceIndex >= std::ssize(displays)) {
            return badInput("there is no device {}: they are numbered from 0 to {}", *deviceIndex,
                            displays.size() - 1);
        }
        displays = {displays[*deviceIndex]};
    }
    for (offscreen::Display display : displays) {
        std::unique_ptr<HeadlessContext> context(new HeadlessContext(display));
        if (context->start(strict)) return context;
    }
    return failure("no OpenGL 4.3 device was found: install or update the graphics driver, or Mesa");
}

std::vector<std::string> HeadlessContext::deviceNames() {
    std::vector<std::string> names;
    for (offscreen::Display display : offscreen::findDisplays()) {
        HeadlessContext context(display);
        names.push_back(context.start(false) ? context.device().info().renderer : unusableDevice);
    }
    return names;
}

bool HeadlessContext::start(bool strict) {
    strict_ = strict;
    context_ = offscreen::createContext(display_, nullptr, strict);
    if (context_ == nullptr || !offscreen::makeCurrent(display_, context_) || !offscreen::loadFunctions())
        return false;
    device_.emplace(strict);
    return true;
}

void HeadlessContext::makeCompilesInterruptible() {
    if (!device_->info().software) return;
    device_->runInterruptibly = [this](gl::Device::Job job) { return runInterruptibly(std::move(job)); };
}

// llvmpipe compiles a program anew for each context that runs it. So the other thread borrows this very context,
// and it is this thread that takes a new one if it stops waiting.
Status HeadlessContext::runInterruptibly(gl::Device::Job job) {
    constexpr std::chrono::milliseconds betweenChecks{20};
    if (!device_->mayGoOn()) return interruption();
    TRY(device_->check());
    device_->finish();
    offscreen::makeCurrent(display_, nullptr);

    const auto borrow = [display = display_, context = context_](bool current) {
        offscreen::makeCurrent(display, current ? context : nullptr);
    };
    auto worker = std::make_unique<BackgroundContext>(borrow, strict_);
    const auto task = std::make_shared<std::packaged_task<void(gl::Device&)>>(std::move(job));
    const std::future<void> done = task->get_future();
    worker->post([task](gl::Device& device) { (*task)(device); }, *device_);

    while (done.wait_for(betweenChecks) != std::future_status::ready) {
        if (device_->mayGoOn()) continue;
        // If no second context can be had, waiting is the only way to reach the cells.
        const offscreen::Context spare = offscreen::createContext(display_, context_, strict_);
        if (spare == nullptr) continue;
        offscreen::makeCurrent(display_, spare);
        device_->configureContext();
        jobWasLeftRunning_ = true;
        static_cast<void>(worker.release());  // Its destructor would wait for the job.
        return interruption();
    }
    worker.reset();
    offscreen::makeCurrent(display_, context_);
    device_->configureContext();
    device_->bindNoVertices();
    return {};
}

HeadlessContext::~HeadlessContext() {
    device_.reset();
    if (!jobWasLeftRunning_) offscreen::close(display_, context_);
}

}  // namespace ember::platform
