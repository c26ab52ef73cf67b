#include "os/signals.h"

#include <array>
#include <atomic>

#include "os/system.h"

namespace ember::os {
namespace {

using FileName = const std::filesystem::path::value_type*;

// `timeout` and some service managers send one request twice: to the process, and to its group.
constexpr double secondsForOneRequest = 0.5;
constexpr double never = -1;

// A signal handler may only touch lock-free atomics, so the files have a fixed table. It has room for more than the
// threads that write at once.
std::array<std::atomic<FileName>, 32> unfinishedFiles{};
std::atomic<double> firstRequestTime = never;
static_assert(std::atomic<double>::is_always_lock_free);

// Notes a request to stop. Returns whether it is a second one, after which the process is to end at once.
bool isForcedStop() {
    double first = never;
    const double now = system::secondsNow();
    if (firstRequestTime.compare_exchange_strong(first, now) || now - first < secondsForOneRequest) return false;
    for (const std::atomic<FileName>& slot : unfinishedFiles) {
        if (const FileName file = slot) system::removeFile(file);
    }
    return true;
}

void replaceInTable(FileName before, FileName after) {
    for (std::atomic<FileName>& slot : unfinishedFiles) {
        if (FileName expected = before; slot.compare_exchange_strong(expected, after)) return;
    }
}

}  // namespace

void catchStopSignals() {
    system::listenForStop(isForcedStop);
}

bool stopRequested() {
    return firstRequestTime != never;
}

double secondsSinceStopRequest() {
    return system::secondsNow() - firstRequestTime;
}

bool mustStopReading() {
    constexpr double graceSeconds = 0.5;
    return stopRequested() && secondsSinceStopRequest() > graceSeconds;
}

ByteSource stoppable(ByteSource bytes) {
    return [bytes = std::move(bytes)](std::span<char> buffer) -> Result<std::size_t> {
        if (mustStopReading()) return interruption();
        return bytes(buffer);
    };
}

RemovalOnForcedStop::RemovalOnForcedStop(const std::filesystem::path& file) : file_(file) {
    replaceInTable(nullptr, file_.c_str());
}

RemovalOnForcedStop::~RemovalOnForcedStop() {
    replaceInTable(file_.c_str(), nullptr);
}

}  // namespace ember::os
