// What is the same on every system.
#include "os/child_process.h"

#include <chrono>
#include <thread>

#include "os/signals.h"

namespace ember::os {

std::optional<ChildProcess::Outcome> ChildProcess::answerUnlessStopped(const std::function<void()>& writeInput) {
    bool wasKilled = false;
    // A write blocks for as long as the child does not read, so another thread has to watch for the request.
    std::jthread watcher([&](const std::stop_token& hasEnded) {
        while (!mustStopReading()) {
            if (hasEnded.stop_requested()) return;
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        kill();
        wasKilled = true;
    });
    writeInput();
    awaitEnd();
    watcher.request_stop();
    watcher.join();
    return wasKilled ? std::nullopt : std::optional(finish());
}

void ChildProcess::nameSideInput(std::vector<std::string>& command, const std::string& file) {
    for (std::string& argument : command) {
        if (argument.ends_with(nameOfSideInput))
            argument.replace(argument.size() - nameOfSideInput.size(), nameOfSideInput.size(), file);
    }
}

}  // namespace ember::os
