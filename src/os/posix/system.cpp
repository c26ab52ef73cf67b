#include "os/system.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>

#include "os/terminal.h"

namespace ember::os {

void setUpTerminal() {}

void exitAtOnce(int status) {
    std::fflush(stdout);
    std::_Exit(status);
}

void complain(std::string_view line) {
    say(line);
}

namespace system {
namespace {

std::atomic<bool (*)()> stopListener = nullptr;

void onStopSignal(int signal) {
    if (!stopListener.load()()) return;
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

// Two bits of the hash are dropped, so that the byte's place and its end are positive.
struct flock byteOfName(std::size_t hashOfName, short type) {
    return {.l_type = type, .l_whence = SEEK_SET, .l_start = static_cast<off_t>(hashOfName >> 2), .l_len = 1};
}

}  // namespace

std::FILE* createFile(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "wbxe");
}

int obstacleToReplacing(const std::filesystem::path& /*path*/) {
    return 0;
}

bool writeThrough(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) == 1;
}

// Unlike the clocks of std::chrono, `clock_gettime` is promised to be safe in a signal handler.
double secondsNow() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

void removeFile(const char* path) {
    unlink(path);
}

void listenForStop(bool (*mustEnd)()) {
    stopListener = mustEnd;
    struct sigaction action {};
    action.sa_handler = onStopSignal;
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
    // Under nohup, SIGHUP is already ignored, and stays so.
    const auto earlierHandler = std::signal(SIGHUP, SIG_IGN);
    if (earlierHandler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

// The lock is on the file's folder: on one byte, whose place is a hash of the file's name. A folder takes only
// shared locks. A second one is granted too, but each holder can see the other. Where a folder cannot be locked,
// every name counts as free.
NameLock::NameLock(const std::filesystem::path& file)
    : handle_(open((file.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      hashOfName_(std::hash<std::string>()(file.filename().string())) {}

NameLock::~NameLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the object stands for.
bool NameLock::hold() {
    struct flock shared = byteOfName(hashOfName_, F_RDLCK);
    fcntl(static_cast<int>(handle_), F_OFD_SETLK, &shared);
    return !isHeldByAnother();
}

bool NameLock::isHeldByAnother() const {
    struct flock obstacle = byteOfName(hashOfName_, F_WRLCK);
    return fcntl(static_cast<int>(handle_), F_OFD_GETLK, &obstacle) == 0 && obstacle.l_type != F_UNLCK;
}

}  // namespace system
}  // namespace ember::os
